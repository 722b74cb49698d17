from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_fitting import Gurps3EV1Fitting, check_gurps_3ev1_fitting
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1FixedCommunicators")


@_attrs_define
class Gurps3EV1FixedCommunicators:
    """Any part of a design. What is left out is free.

    Attributes:
        voice (Gurps3EV1Fitting | Unset):
        radio (Gurps3EV1Fitting | Unset):
        cable_jack (Gurps3EV1Fitting | Unset):
    """

    voice: Gurps3EV1Fitting | Unset = UNSET
    radio: Gurps3EV1Fitting | Unset = UNSET
    cable_jack: Gurps3EV1Fitting | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        voice: str | Unset = UNSET
        if not isinstance(self.voice, Unset):
            voice = self.voice

        radio: str | Unset = UNSET
        if not isinstance(self.radio, Unset):
            radio = self.radio

        cable_jack: str | Unset = UNSET
        if not isinstance(self.cable_jack, Unset):
            cable_jack = self.cable_jack

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if voice is not UNSET:
            field_dict["voice"] = voice
        if radio is not UNSET:
            field_dict["radio"] = radio
        if cable_jack is not UNSET:
            field_dict["cable_jack"] = cable_jack

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _voice = d.pop("voice", UNSET)
        voice: Gurps3EV1Fitting | Unset
        if isinstance(_voice, Unset):
            voice = UNSET
        else:
            voice = check_gurps_3ev1_fitting(_voice)

        _radio = d.pop("radio", UNSET)
        radio: Gurps3EV1Fitting | Unset
        if isinstance(_radio, Unset):
            radio = UNSET
        else:
            radio = check_gurps_3ev1_fitting(_radio)

        _cable_jack = d.pop("cable_jack", UNSET)
        cable_jack: Gurps3EV1Fitting | Unset
        if isinstance(_cable_jack, Unset):
            cable_jack = UNSET
        else:
            cable_jack = check_gurps_3ev1_fitting(_cable_jack)

        gurps_3ev1_fixed_communicators = cls(
            voice=voice,
            radio=radio,
            cable_jack=cable_jack,
        )

        return gurps_3ev1_fixed_communicators
