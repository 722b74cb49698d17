from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.star_frontiers_v1_equipment_kind import (
    StarFrontiersV1EquipmentKind,
    check_star_frontiers_v1_equipment_kind,
)
from ..types import UNSET, Unset

T = TypeVar("T", bound="StarFrontiersV1Equipment")


@_attrs_define
class StarFrontiersV1Equipment:
    """Something that roll 4 installs.

    Attributes:
        name (str): Such as Laser rifle.
        kind (StarFrontiersV1EquipmentKind | Unset):
        mass_kg (float | Unset): The mass of one. Default: 0.0.
        power_use (int | Unset): The Power Usage Rating of one, if your table gives it any. Default: 0.
        count (int | Unset): How many there are. Default: 1.
    """

    name: str
    kind: StarFrontiersV1EquipmentKind | Unset = UNSET
    mass_kg: float | Unset = 0.0
    power_use: int | Unset = 0
    count: int | Unset = 1

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        kind: str | Unset = UNSET
        if not isinstance(self.kind, Unset):
            kind = self.kind

        mass_kg = self.mass_kg

        power_use = self.power_use

        count = self.count

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
            }
        )
        if kind is not UNSET:
            field_dict["kind"] = kind
        if mass_kg is not UNSET:
            field_dict["mass_kg"] = mass_kg
        if power_use is not UNSET:
            field_dict["power_use"] = power_use
        if count is not UNSET:
            field_dict["count"] = count

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        _kind = d.pop("kind", UNSET)
        kind: StarFrontiersV1EquipmentKind | Unset
        if isinstance(_kind, Unset):
            kind = UNSET
        else:
            kind = check_star_frontiers_v1_equipment_kind(_kind)

        mass_kg = d.pop("mass_kg", UNSET)

        power_use = d.pop("power_use", UNSET)

        count = d.pop("count", UNSET)

        star_frontiers_v1_equipment = cls(
            name=name,
            kind=kind,
            mass_kg=mass_kg,
            power_use=power_use,
            count=count,
        )

        return star_frontiers_v1_equipment
