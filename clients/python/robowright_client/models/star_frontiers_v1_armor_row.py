from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.star_frontiers_v1_armor import StarFrontiersV1Armor, check_star_frontiers_v1_armor

T = TypeVar("T", bound="StarFrontiersV1ArmorRow")


@_attrs_define
class StarFrontiersV1ArmorRow:
    """A grade of armor.

    Attributes:
        id (StarFrontiersV1Armor):
        column_shift (int): The shift to roll 1.
        power_use (int): Its Power Usage Rating.
        protection (int): The points of damage that it stops from each hit.
    """

    id: StarFrontiersV1Armor
    column_shift: int
    power_use: int
    protection: int

    def to_dict(self) -> dict[str, Any]:
        id: str = self.id

        column_shift = self.column_shift

        power_use = self.power_use

        protection = self.protection

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "column_shift": column_shift,
                "power_use": power_use,
                "protection": protection,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = check_star_frontiers_v1_armor(d.pop("id"))

        column_shift = d.pop("column_shift")

        power_use = d.pop("power_use")

        protection = d.pop("protection")

        star_frontiers_v1_armor_row = cls(
            id=id,
            column_shift=column_shift,
            power_use=power_use,
            protection=protection,
        )

        return star_frontiers_v1_armor_row
