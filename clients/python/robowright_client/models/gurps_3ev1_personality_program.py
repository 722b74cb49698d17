from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.gurps_3ev1_personality_type import Gurps3EV1PersonalityType, check_gurps_3ev1_personality_type
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gurps_3ev1_disadvantage import Gurps3EV1Disadvantage


T = TypeVar("T", bound="Gurps3EV1PersonalityProgram")


@_attrs_define
class Gurps3EV1PersonalityProgram:
    """A set of mental disadvantages and quirks.

    Attributes:
        type_ (Gurps3EV1PersonalityType | Unset):
        voluntary (bool | Unset): Can be switched off, so worth no points. Only the first may be involuntary. Default:
            False.
        disadvantages (list[Gurps3EV1Disadvantage] | Unset): What it imposes.
        quirks (list[str] | Unset): Up to five, at -1 point each.
    """

    type_: Gurps3EV1PersonalityType | Unset = UNSET
    voluntary: bool | Unset = False
    disadvantages: list[Gurps3EV1Disadvantage] | Unset = UNSET
    quirks: list[str] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type_: str | Unset = UNSET
        if not isinstance(self.type_, Unset):
            type_ = self.type_

        voluntary = self.voluntary

        disadvantages: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.disadvantages, Unset):
            disadvantages = []
            for disadvantages_item_data in self.disadvantages:
                disadvantages_item = disadvantages_item_data.to_dict()
                disadvantages.append(disadvantages_item)

        quirks: list[str] | Unset = UNSET
        if not isinstance(self.quirks, Unset):
            quirks = self.quirks

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if type_ is not UNSET:
            field_dict["type"] = type_
        if voluntary is not UNSET:
            field_dict["voluntary"] = voluntary
        if disadvantages is not UNSET:
            field_dict["disadvantages"] = disadvantages
        if quirks is not UNSET:
            field_dict["quirks"] = quirks

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_3ev1_disadvantage import Gurps3EV1Disadvantage  # noqa: PLC0415

        d = dict(src_dict)
        _type_ = d.pop("type", UNSET)
        type_: Gurps3EV1PersonalityType | Unset
        if isinstance(_type_, Unset):
            type_ = UNSET
        else:
            type_ = check_gurps_3ev1_personality_type(_type_)

        voluntary = d.pop("voluntary", UNSET)

        _disadvantages = d.pop("disadvantages", UNSET)
        disadvantages: list[Gurps3EV1Disadvantage] | Unset = UNSET
        if _disadvantages is not UNSET:
            disadvantages = []
            for disadvantages_item_data in _disadvantages:
                disadvantages_item = Gurps3EV1Disadvantage.from_dict(disadvantages_item_data)

                disadvantages.append(disadvantages_item)

        quirks = cast(list[str], d.pop("quirks", UNSET))

        gurps_3ev1_personality_program = cls(
            type_=type_,
            voluntary=voluntary,
            disadvantages=disadvantages,
            quirks=quirks,
        )

        return gurps_3ev1_personality_program
