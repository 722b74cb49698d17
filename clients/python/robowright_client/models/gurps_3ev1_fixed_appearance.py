from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1FixedAppearance")


@_attrs_define
class Gurps3EV1FixedAppearance:
    """Any part of a design. What is left out is free.

    Attributes:
        name (str | Unset): Such as Attractive or Hideous.
        points (int | Unset): Its character point value.
    """

    name: str | Unset = UNSET
    points: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        points = self.points

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if points is not UNSET:
            field_dict["points"] = points

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name", UNSET)

        points = d.pop("points", UNSET)

        gurps_3ev1_fixed_appearance = cls(
            name=name,
            points=points,
        )

        return gurps_3ev1_fixed_appearance
