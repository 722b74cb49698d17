from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_armor_type import Gurps3EV1ArmorType, check_gurps_3ev1_armor_type
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1FixedArmor")


@_attrs_define
class Gurps3EV1FixedArmor:
    """Any part of a design. What is left out is free.

    Attributes:
        type_ (Gurps3EV1ArmorType | Unset):
        dr (int | Unset): Damage Resistance.
    """

    type_: Gurps3EV1ArmorType | Unset = UNSET
    dr: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type_: str | Unset = UNSET
        if not isinstance(self.type_, Unset):
            type_ = self.type_

        dr = self.dr

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if type_ is not UNSET:
            field_dict["type"] = type_
        if dr is not UNSET:
            field_dict["dr"] = dr

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _type_ = d.pop("type", UNSET)
        type_: Gurps3EV1ArmorType | Unset
        if isinstance(_type_, Unset):
            type_ = UNSET
        else:
            type_ = check_gurps_3ev1_armor_type(_type_)

        dr = d.pop("dr", UNSET)

        gurps_3ev1_fixed_armor = cls(
            type_=type_,
            dr=dr,
        )

        return gurps_3ev1_fixed_armor
