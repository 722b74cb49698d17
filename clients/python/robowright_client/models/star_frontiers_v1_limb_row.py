from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.star_frontiers_v1_limb_weight import StarFrontiersV1LimbWeight, check_star_frontiers_v1_limb_weight

T = TypeVar("T", bound="StarFrontiersV1LimbRow")


@_attrs_define
class StarFrontiersV1LimbRow:
    """What one limb can do.

    Attributes:
        id (StarFrontiersV1LimbWeight):
        lift_kg (int): What it can lift.
        damage_dice (int): The d10s of damage that a blow does.
    """

    id: StarFrontiersV1LimbWeight
    lift_kg: int
    damage_dice: int

    def to_dict(self) -> dict[str, Any]:
        id: str = self.id

        lift_kg = self.lift_kg

        damage_dice = self.damage_dice

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "lift_kg": lift_kg,
                "damage_dice": damage_dice,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = check_star_frontiers_v1_limb_weight(d.pop("id"))

        lift_kg = d.pop("lift_kg")

        damage_dice = d.pop("damage_dice")

        star_frontiers_v1_limb_row = cls(
            id=id,
            lift_kg=lift_kg,
            damage_dice=damage_dice,
        )

        return star_frontiers_v1_limb_row
