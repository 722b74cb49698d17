from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_hearing import Gurps3EV1Hearing, check_gurps_3ev1_hearing
from ..models.gurps_3ev1_location import Gurps3EV1Location, check_gurps_3ev1_location
from ..models.gurps_3ev1_vision import Gurps3EV1Vision, check_gurps_3ev1_vision
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1FixedSensors")


@_attrs_define
class Gurps3EV1FixedSensors:
    """Any part of a design. What is left out is free.

    Attributes:
        vision (Gurps3EV1Vision | Unset):
        hearing (Gurps3EV1Hearing | Unset):
        smell_taste (bool | Unset): Whether it has them.
        location (Gurps3EV1Location | Unset):
    """

    vision: Gurps3EV1Vision | Unset = UNSET
    hearing: Gurps3EV1Hearing | Unset = UNSET
    smell_taste: bool | Unset = UNSET
    location: Gurps3EV1Location | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        vision: str | Unset = UNSET
        if not isinstance(self.vision, Unset):
            vision = self.vision

        hearing: str | Unset = UNSET
        if not isinstance(self.hearing, Unset):
            hearing = self.hearing

        smell_taste = self.smell_taste

        location: str | Unset = UNSET
        if not isinstance(self.location, Unset):
            location = self.location

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if vision is not UNSET:
            field_dict["vision"] = vision
        if hearing is not UNSET:
            field_dict["hearing"] = hearing
        if smell_taste is not UNSET:
            field_dict["smell_taste"] = smell_taste
        if location is not UNSET:
            field_dict["location"] = location

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _vision = d.pop("vision", UNSET)
        vision: Gurps3EV1Vision | Unset
        if isinstance(_vision, Unset):
            vision = UNSET
        else:
            vision = check_gurps_3ev1_vision(_vision)

        _hearing = d.pop("hearing", UNSET)
        hearing: Gurps3EV1Hearing | Unset
        if isinstance(_hearing, Unset):
            hearing = UNSET
        else:
            hearing = check_gurps_3ev1_hearing(_hearing)

        smell_taste = d.pop("smell_taste", UNSET)

        _location = d.pop("location", UNSET)
        location: Gurps3EV1Location | Unset
        if isinstance(_location, Unset):
            location = UNSET
        else:
            location = check_gurps_3ev1_location(_location)

        gurps_3ev1_fixed_sensors = cls(
            vision=vision,
            hearing=hearing,
            smell_taste=smell_taste,
            location=location,
        )

        return gurps_3ev1_fixed_sensors
