from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.star_frontiers_v1_limbs import StarFrontiersV1Limbs


T = TypeVar("T", bound="StarFrontiersV1BodyRow")


@_attrs_define
class StarFrontiersV1BodyRow:
    """A Body Type Structure.

    Attributes:
        bts (int): Its level, and the highest processor that it takes.
        column_shift (int): The shift to roll 1.
        capacity_kg (int): Equipment and cargo.
        least_height_m (float): The least usual height; 0 if none is given.
        most_height_m (float): The greatest usual height.
        least_mass_kg (int): The least usual mass; 0 if none is given.
        most_mass_kg (int): The greatest usual mass.
        limb_sets (list[StarFrontiersV1Limbs]): The limbs must fit within one of these.
    """

    bts: int
    column_shift: int
    capacity_kg: int
    least_height_m: float
    most_height_m: float
    least_mass_kg: int
    most_mass_kg: int
    limb_sets: list[StarFrontiersV1Limbs]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        bts = self.bts

        column_shift = self.column_shift

        capacity_kg = self.capacity_kg

        least_height_m = self.least_height_m

        most_height_m = self.most_height_m

        least_mass_kg = self.least_mass_kg

        most_mass_kg = self.most_mass_kg

        limb_sets = []
        for limb_sets_item_data in self.limb_sets:
            limb_sets_item = limb_sets_item_data.to_dict()
            limb_sets.append(limb_sets_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "bts": bts,
                "column_shift": column_shift,
                "capacity_kg": capacity_kg,
                "least_height_m": least_height_m,
                "most_height_m": most_height_m,
                "least_mass_kg": least_mass_kg,
                "most_mass_kg": most_mass_kg,
                "limb_sets": limb_sets,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.star_frontiers_v1_limbs import StarFrontiersV1Limbs  # noqa: PLC0415

        d = dict(src_dict)
        bts = d.pop("bts")

        column_shift = d.pop("column_shift")

        capacity_kg = d.pop("capacity_kg")

        least_height_m = d.pop("least_height_m")

        most_height_m = d.pop("most_height_m")

        least_mass_kg = d.pop("least_mass_kg")

        most_mass_kg = d.pop("most_mass_kg")

        limb_sets = []
        _limb_sets = d.pop("limb_sets")
        for limb_sets_item_data in _limb_sets:
            limb_sets_item = StarFrontiersV1Limbs.from_dict(limb_sets_item_data)

            limb_sets.append(limb_sets_item)

        star_frontiers_v1_body_row = cls(
            bts=bts,
            column_shift=column_shift,
            capacity_kg=capacity_kg,
            least_height_m=least_height_m,
            most_height_m=most_height_m,
            least_mass_kg=least_mass_kg,
            most_mass_kg=most_mass_kg,
            limb_sets=limb_sets,
        )

        star_frontiers_v1_body_row.additional_properties = d
        return star_frontiers_v1_body_row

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
