from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.star_frontiers_v1_limb_weight import StarFrontiersV1LimbWeight, check_star_frontiers_v1_limb_weight

T = TypeVar("T", bound="StarFrontiersV1MountedLimbs")


@_attrs_define
class StarFrontiersV1MountedLimbs:
    """The robot's limbs of one weight.

    Attributes:
        weight (StarFrontiersV1LimbWeight):
        count (int): How many there are.
        lift_kg (int): What each can lift.
        damage_dice (int): The d10s of damage that a blow does.
    """

    weight: StarFrontiersV1LimbWeight
    count: int
    lift_kg: int
    damage_dice: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        weight: str = self.weight

        count = self.count

        lift_kg = self.lift_kg

        damage_dice = self.damage_dice

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "weight": weight,
                "count": count,
                "lift_kg": lift_kg,
                "damage_dice": damage_dice,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        weight = check_star_frontiers_v1_limb_weight(d.pop("weight"))

        count = d.pop("count")

        lift_kg = d.pop("lift_kg")

        damage_dice = d.pop("damage_dice")

        star_frontiers_v1_mounted_limbs = cls(
            weight=weight,
            count=count,
            lift_kg=lift_kg,
            damage_dice=damage_dice,
        )

        star_frontiers_v1_mounted_limbs.additional_properties = d
        return star_frontiers_v1_mounted_limbs

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
