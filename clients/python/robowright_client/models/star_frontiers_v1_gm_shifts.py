from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="StarFrontiersV1GmShifts")


@_attrs_define
class StarFrontiersV1GmShifts:
    """The GM's own column shifts; negative is harder. Roll 3 takes none but the processor's.

    Attributes:
        structure (int | Unset): To roll 1. Default: 0.
        mobility (int | Unset): To roll 2. Default: 0.
        functional (int | Unset): To roll 4. Default: 0.
        power (int | Unset): To roll 5. Default: 0.
        special (int | Unset): To roll 6. Default: 0.
    """

    structure: int | Unset = 0
    mobility: int | Unset = 0
    functional: int | Unset = 0
    power: int | Unset = 0
    special: int | Unset = 0

    def to_dict(self) -> dict[str, Any]:
        structure = self.structure

        mobility = self.mobility

        functional = self.functional

        power = self.power

        special = self.special

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if structure is not UNSET:
            field_dict["structure"] = structure
        if mobility is not UNSET:
            field_dict["mobility"] = mobility
        if functional is not UNSET:
            field_dict["functional"] = functional
        if power is not UNSET:
            field_dict["power"] = power
        if special is not UNSET:
            field_dict["special"] = special

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        structure = d.pop("structure", UNSET)

        mobility = d.pop("mobility", UNSET)

        functional = d.pop("functional", UNSET)

        power = d.pop("power", UNSET)

        special = d.pop("special", UNSET)

        star_frontiers_v1_gm_shifts = cls(
            structure=structure,
            mobility=mobility,
            functional=functional,
            power=power,
            special=special,
        )

        return star_frontiers_v1_gm_shifts
