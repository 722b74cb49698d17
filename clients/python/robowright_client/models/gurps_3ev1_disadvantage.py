from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="Gurps3EV1Disadvantage")


@_attrs_define
class Gurps3EV1Disadvantage:
    """A mental disadvantage from the Basic Set.

    Attributes:
        name (str): Such as Honesty or Pacifism (Cannot Kill).
        points (int): Its character point value, as a negative.
    """

    name: str
    points: int

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        points = self.points

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
                "points": points,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        points = d.pop("points")

        gurps_3ev1_disadvantage = cls(
            name=name,
            points=points,
        )

        return gurps_3ev1_disadvantage
