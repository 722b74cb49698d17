from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.star_frontiers_v1_add_on_kind import StarFrontiersV1AddOnKind, check_star_frontiers_v1_add_on_kind
from ..types import UNSET, Unset

T = TypeVar("T", bound="StarFrontiersV1SpecialAddOn")


@_attrs_define
class StarFrontiersV1SpecialAddOn:
    """An extra that roll 6 may earn. It uses no power.

    Attributes:
        name (str): Such as Spare manipulator.
        kind (StarFrontiersV1AddOnKind | Unset):
        mass_kg (float | Unset): It counts against the capacity. Default: 0.0.
    """

    name: str
    kind: StarFrontiersV1AddOnKind | Unset = UNSET
    mass_kg: float | Unset = 0.0

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        kind: str | Unset = UNSET
        if not isinstance(self.kind, Unset):
            kind = self.kind

        mass_kg = self.mass_kg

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

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        _kind = d.pop("kind", UNSET)
        kind: StarFrontiersV1AddOnKind | Unset
        if isinstance(_kind, Unset):
            kind = UNSET
        else:
            kind = check_star_frontiers_v1_add_on_kind(_kind)

        mass_kg = d.pop("mass_kg", UNSET)

        star_frontiers_v1_special_add_on = cls(
            name=name,
            kind=kind,
            mass_kg=mass_kg,
        )

        return star_frontiers_v1_special_add_on
