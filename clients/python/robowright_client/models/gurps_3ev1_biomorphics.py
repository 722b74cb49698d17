from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_biomorphics_type import Gurps3EV1BiomorphicsType, check_gurps_3ev1_biomorphics_type
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gurps_3ev1_appearance import Gurps3EV1Appearance


T = TypeVar("T", bound="Gurps3EV1Biomorphics")


@_attrs_define
class Gurps3EV1Biomorphics:
    """How far the robot looks alive.

    Attributes:
        type_ (Gurps3EV1BiomorphicsType | Unset):
        fur (bool | Unset): DR 1 for 4 points, over a mannequin or flesh. Default: False.
        appearance (Gurps3EV1Appearance | Unset): An Appearance from the Basic Set, for a robot with flesh.
    """

    type_: Gurps3EV1BiomorphicsType | Unset = UNSET
    fur: bool | Unset = False
    appearance: Gurps3EV1Appearance | Unset = UNSET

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
        from ..models.gurps_3ev1_appearance import Gurps3EV1Appearance  # noqa: PLC0415

        d = dict(src_dict)
        _type_ = d.pop("type", UNSET)
        type_: Gurps3EV1BiomorphicsType | Unset
        if isinstance(_type_, Unset):
            type_ = UNSET
        else:
            type_ = check_gurps_3ev1_biomorphics_type(_type_)

        fur = d.pop("fur", UNSET)

        _appearance = d.pop("appearance", UNSET)
        appearance: Gurps3EV1Appearance | Unset
        if isinstance(_appearance, Unset):
            appearance = UNSET
        else:
            appearance = Gurps3EV1Appearance.from_dict(_appearance)

        gurps_3ev1_biomorphics = cls(
            type_=type_,
            fur=fur,
            appearance=appearance,
        )

        return gurps_3ev1_biomorphics
