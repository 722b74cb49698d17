from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1Hero")


@_attrs_define
class D20FutureV1Hero:
    """What a heroic biodroid or bioreplica has of its own. Its Charisma starts as the frame's.

    Attributes:
        strength (int | Unset): At 1st level, with the species' modifier. Default: 10.
        dexterity (int | Unset): At 1st level, with the species' modifier. Default: 10.
        intelligence (int | Unset): At 1st level, with the species' modifier. Default: 10.
        wisdom (int | Unset): At 1st level, with the species' modifier. Default: 10.
        speed_ft (int | Unset): The base speed of its legs: its species'. Default: 30.
        languages (list[str] | Unset): The first is free; the rest cost 2 skill points each.
        talents (list[str] | Unset): Talents and class features, which are only listed.
    """

    strength: int | Unset = 10
    dexterity: int | Unset = 10
    intelligence: int | Unset = 10
    wisdom: int | Unset = 10
    speed_ft: int | Unset = 30
    languages: list[str] | Unset = UNSET
    talents: list[str] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        strength = self.strength

        dexterity = self.dexterity

        intelligence = self.intelligence

        wisdom = self.wisdom

        speed_ft = self.speed_ft

        languages: list[str] | Unset = UNSET
        if not isinstance(self.languages, Unset):
            languages = self.languages

        talents: list[str] | Unset = UNSET
        if not isinstance(self.talents, Unset):
            talents = self.talents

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
        if speed_ft is not UNSET:
            field_dict["speed_ft"] = speed_ft
        if languages is not UNSET:
            field_dict["languages"] = languages
        if talents is not UNSET:
            field_dict["talents"] = talents

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        strength = d.pop("strength", UNSET)

        dexterity = d.pop("dexterity", UNSET)

        intelligence = d.pop("intelligence", UNSET)

        wisdom = d.pop("wisdom", UNSET)

        speed_ft = d.pop("speed_ft", UNSET)

        languages = cast(list[str], d.pop("languages", UNSET))

        talents = cast(list[str], d.pop("talents", UNSET))

        d20_future_v1_hero = cls(
            strength=strength,
            dexterity=dexterity,
            intelligence=intelligence,
            wisdom=wisdom,
            speed_ft=speed_ft,
            languages=languages,
            talents=talents,
        )

        return d20_future_v1_hero
