from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1FixedUpgrades")


@_attrs_define
class D20FutureV1FixedUpgrades:
    """Any part of a design. What is left out is free.

    Attributes:
        strength (int | Unset): How many times it gains 2.
        dexterity (int | Unset): How many times it gains 2.
        intelligence (int | Unset): How many times it gains 2.
        wisdom (int | Unset): How many times it gains 2.
        charisma (int | Unset): How many times it gains 2.
    """

    strength: int | Unset = UNSET
    dexterity: int | Unset = UNSET
    intelligence: int | Unset = UNSET
    wisdom: int | Unset = UNSET
    charisma: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        strength = self.strength

        dexterity = self.dexterity

        intelligence = self.intelligence

        wisdom = self.wisdom

        charisma = self.charisma

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if strength is not UNSET:
            field_dict["strength"] = strength
        if dexterity is not UNSET:
            field_dict["dexterity"] = dexterity
        if intelligence is not UNSET:
            field_dict["intelligence"] = intelligence
        if wisdom is not UNSET:
            field_dict["wisdom"] = wisdom
        if charisma is not UNSET:
            field_dict["charisma"] = charisma

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        strength = d.pop("strength", UNSET)

        dexterity = d.pop("dexterity", UNSET)

        intelligence = d.pop("intelligence", UNSET)

        wisdom = d.pop("wisdom", UNSET)

        charisma = d.pop("charisma", UNSET)

        d20_future_v1_fixed_upgrades = cls(
            strength=strength,
            dexterity=dexterity,
            intelligence=intelligence,
            wisdom=wisdom,
            charisma=charisma,
        )

        return d20_future_v1_fixed_upgrades
