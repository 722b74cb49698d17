from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="StarFrontiersV1Limbs")


@_attrs_define
class StarFrontiersV1Limbs:
    """How many limbs there are of each weight. Legs are movement, and don't count.

    Attributes:
        light (int | Unset): Light limbs. Default: 0.
        standard (int | Unset): Standard limbs. Default: 0.
        medium (int | Unset): Medium limbs. Default: 0.
        heavy (int | Unset): Heavy limbs. Default: 0.
        reinforced_heavy (int | Unset): Reinforced heavy limbs. Default: 0.
    """

    light: int | Unset = 0
    standard: int | Unset = 0
    medium: int | Unset = 0
    heavy: int | Unset = 0
    reinforced_heavy: int | Unset = 0

    def to_dict(self) -> dict[str, Any]:
        light = self.light

        standard = self.standard

        medium = self.medium

        heavy = self.heavy

        reinforced_heavy = self.reinforced_heavy

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if light is not UNSET:
            field_dict["light"] = light
        if standard is not UNSET:
            field_dict["standard"] = standard
        if medium is not UNSET:
            field_dict["medium"] = medium
        if heavy is not UNSET:
            field_dict["heavy"] = heavy
        if reinforced_heavy is not UNSET:
            field_dict["reinforced_heavy"] = reinforced_heavy

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        light = d.pop("light", UNSET)

        standard = d.pop("standard", UNSET)

        medium = d.pop("medium", UNSET)

        heavy = d.pop("heavy", UNSET)

        reinforced_heavy = d.pop("reinforced_heavy", UNSET)

        star_frontiers_v1_limbs = cls(
            light=light,
            standard=standard,
            medium=medium,
            heavy=heavy,
            reinforced_heavy=reinforced_heavy,
        )

        return star_frontiers_v1_limbs
