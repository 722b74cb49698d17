from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1BodyUpgrades")


@_attrs_define
class D20FutureV1BodyUpgrades:
    """Upgrades to physical abilities.

    Attributes:
        strength (int | Unset): How many times it gains 2. Default: 0.
        dexterity (int | Unset): How many times it gains 2. Default: 0.
    """

    strength: int | Unset = 0
    dexterity: int | Unset = 0

    def to_dict(self) -> dict[str, Any]:
        strength = self.strength

        dexterity = self.dexterity

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if strength is not UNSET:
            field_dict["strength"] = strength
        if dexterity is not UNSET:
            field_dict["dexterity"] = dexterity

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        strength = d.pop("strength", UNSET)

        dexterity = d.pop("dexterity", UNSET)

        d20_future_v1_body_upgrades = cls(
            strength=strength,
            dexterity=dexterity,
        )

        return d20_future_v1_body_upgrades
