from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="GammaWorldV1FixedNumberEncountered")


@_attrs_define
class GammaWorldV1FixedNumberEncountered:
    """Any part of a design. What is left out is free.

    Attributes:
        least (int | Unset): The fewest.
        most (int | Unset): The most.
    """

    least: int | Unset = UNSET
    most: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        least = self.least

        most = self.most

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if least is not UNSET:
            field_dict["least"] = least
        if most is not UNSET:
            field_dict["most"] = most

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        least = d.pop("least", UNSET)

        most = d.pop("most", UNSET)

        gamma_world_v1_fixed_number_encountered = cls(
            least=least,
            most=most,
        )

        return gamma_world_v1_fixed_number_encountered
