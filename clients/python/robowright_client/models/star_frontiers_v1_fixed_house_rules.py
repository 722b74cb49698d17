from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.star_frontiers_v1_bts_2_capacity import (
    StarFrontiersV1Bts2Capacity,
    check_star_frontiers_v1_bts_2_capacity,
)
from ..types import UNSET, Unset

T = TypeVar("T", bound="StarFrontiersV1FixedHouseRules")


@_attrs_define
class StarFrontiersV1FixedHouseRules:
    """Any part of a design. What is left out is free.

    Attributes:
        bts2_capacity (StarFrontiersV1Bts2Capacity | Unset):
    """

    bts2_capacity: StarFrontiersV1Bts2Capacity | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        bts2_capacity: str | Unset = UNSET
        if not isinstance(self.bts2_capacity, Unset):
            bts2_capacity = self.bts2_capacity

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if bts2_capacity is not UNSET:
            field_dict["bts2_capacity"] = bts2_capacity

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _bts2_capacity = d.pop("bts2_capacity", UNSET)
        bts2_capacity: StarFrontiersV1Bts2Capacity | Unset
        if isinstance(_bts2_capacity, Unset):
            bts2_capacity = UNSET
        else:
            bts2_capacity = check_star_frontiers_v1_bts_2_capacity(_bts2_capacity)

        star_frontiers_v1_fixed_house_rules = cls(
            bts2_capacity=bts2_capacity,
        )

        return star_frontiers_v1_fixed_house_rules
