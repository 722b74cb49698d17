from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_biomorphics_type import Gurps3EV1BiomorphicsType, check_gurps_3ev1_biomorphics_type
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gurps_3ev1_fixed_appearance import Gurps3EV1FixedAppearance


T = TypeVar("T", bound="Gurps3EV1FixedBiomorphics")


@_attrs_define
class Gurps3EV1FixedBiomorphics:
    """Any part of a design. What is left out is free.

    Attributes:
        type_ (Gurps3EV1BiomorphicsType | Unset):
        fur (bool | Unset): DR 1 for 4 points, over a mannequin or flesh.
        appearance (Gurps3EV1FixedAppearance | Unset): Any part of a design. What is left out is free.
    """

    type_: Gurps3EV1BiomorphicsType | Unset = UNSET
    fur: bool | Unset = UNSET
    appearance: Gurps3EV1FixedAppearance | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type_: str | Unset = UNSET
        if not isinstance(self.type_, Unset):
            type_ = self.type_

        fur = self.fur

        appearance: dict[str, Any] | Unset = UNSET
        if not isinstance(self.appearance, Unset):
            appearance = self.appearance.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if type_ is not UNSET:
            field_dict["type"] = type_
        if fur is not UNSET:
            field_dict["fur"] = fur
        if appearance is not UNSET:
            field_dict["appearance"] = appearance

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_3ev1_fixed_appearance import Gurps3EV1FixedAppearance  # noqa: PLC0415

        d = dict(src_dict)
        _type_ = d.pop("type", UNSET)
        type_: Gurps3EV1BiomorphicsType | Unset
        if isinstance(_type_, Unset):
            type_ = UNSET
        else:
            type_ = check_gurps_3ev1_biomorphics_type(_type_)

        fur = d.pop("fur", UNSET)

        _appearance = d.pop("appearance", UNSET)
        appearance: Gurps3EV1FixedAppearance | Unset
        if isinstance(_appearance, Unset):
            appearance = UNSET
        else:
            appearance = Gurps3EV1FixedAppearance.from_dict(_appearance)

        gurps_3ev1_fixed_biomorphics = cls(
            type_=type_,
            fur=fur,
            appearance=appearance,
        )

        return gurps_3ev1_fixed_biomorphics
