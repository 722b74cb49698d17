from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_weapon_type import D20FutureV1WeaponType, check_d20_future_v1_weapon_type
from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1Weapon")


@_attrs_define
class D20FutureV1Weapon:
    """A weapon. For one that isn't listed, take the nearest type and give its name and damage.

    Attributes:
        type_ (D20FutureV1WeaponType | Unset):
        mounted (bool | Unset): Whether it is on a weapon mount, and not held. Default: False.
        loading_mechanism (bool | Unset): Whether it has one, with three reloads. Default: False.
        name (str | Unset): In place of the type's name.
        damage (str | Unset): In place of the type's, as for a grenade.
    """

    type_: D20FutureV1WeaponType | Unset = UNSET
    mounted: bool | Unset = False
    loading_mechanism: bool | Unset = False
    name: str | Unset = UNSET
    damage: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type_: str | Unset = UNSET
        if not isinstance(self.type_, Unset):
            type_ = self.type_

        mounted = self.mounted

        loading_mechanism = self.loading_mechanism

        name = self.name

        damage = self.damage

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if type_ is not UNSET:
            field_dict["type"] = type_
        if mounted is not UNSET:
            field_dict["mounted"] = mounted
        if loading_mechanism is not UNSET:
            field_dict["loading_mechanism"] = loading_mechanism
        if name is not UNSET:
            field_dict["name"] = name
        if damage is not UNSET:
            field_dict["damage"] = damage

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _type_ = d.pop("type", UNSET)
        type_: D20FutureV1WeaponType | Unset
        if isinstance(_type_, Unset):
            type_ = UNSET
        else:
            type_ = check_d20_future_v1_weapon_type(_type_)

        mounted = d.pop("mounted", UNSET)

        loading_mechanism = d.pop("loading_mechanism", UNSET)

        name = d.pop("name", UNSET)

        damage = d.pop("damage", UNSET)

        d20_future_v1_weapon = cls(
            type_=type_,
            mounted=mounted,
            loading_mechanism=loading_mechanism,
            name=name,
            damage=damage,
        )

        return d20_future_v1_weapon
