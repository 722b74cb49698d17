from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_aptitude import Gurps3EV1Aptitude, check_gurps_3ev1_aptitude
from ..models.gurps_3ev1_brain_type import Gurps3EV1BrainType, check_gurps_3ev1_brain_type
from ..models.gurps_3ev1_location import Gurps3EV1Location, check_gurps_3ev1_location
from ..models.gurps_3ev1_mind import Gurps3EV1Mind, check_gurps_3ev1_mind
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1FixedBrain")


@_attrs_define
class Gurps3EV1FixedBrain:
    """Any part of a design. What is left out is free.

    Attributes:
        type_ (Gurps3EV1BrainType | Unset):
        mind (Gurps3EV1Mind | Unset):
        biocomputer (bool | Unset): +1 Complexity, for a neural net or sentient brain.
        aptitude (Gurps3EV1Aptitude | Unset):
        location (Gurps3EV1Location | Unset):
    """

    type_: Gurps3EV1BrainType | Unset = UNSET
    mind: Gurps3EV1Mind | Unset = UNSET
    biocomputer: bool | Unset = UNSET
    aptitude: Gurps3EV1Aptitude | Unset = UNSET
    location: Gurps3EV1Location | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type_: str | Unset = UNSET
        if not isinstance(self.type_, Unset):
            type_ = self.type_

        mind: str | Unset = UNSET
        if not isinstance(self.mind, Unset):
            mind = self.mind

        biocomputer = self.biocomputer

        aptitude: str | Unset = UNSET
        if not isinstance(self.aptitude, Unset):
            aptitude = self.aptitude

        location: str | Unset = UNSET
        if not isinstance(self.location, Unset):
            location = self.location

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if type_ is not UNSET:
            field_dict["type"] = type_
        if mind is not UNSET:
            field_dict["mind"] = mind
        if biocomputer is not UNSET:
            field_dict["biocomputer"] = biocomputer
        if aptitude is not UNSET:
            field_dict["aptitude"] = aptitude
        if location is not UNSET:
            field_dict["location"] = location

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _type_ = d.pop("type", UNSET)
        type_: Gurps3EV1BrainType | Unset
        if isinstance(_type_, Unset):
            type_ = UNSET
        else:
            type_ = check_gurps_3ev1_brain_type(_type_)

        _mind = d.pop("mind", UNSET)
        mind: Gurps3EV1Mind | Unset
        if isinstance(_mind, Unset):
            mind = UNSET
        else:
            mind = check_gurps_3ev1_mind(_mind)

        biocomputer = d.pop("biocomputer", UNSET)

        _aptitude = d.pop("aptitude", UNSET)
        aptitude: Gurps3EV1Aptitude | Unset
        if isinstance(_aptitude, Unset):
            aptitude = UNSET
        else:
            aptitude = check_gurps_3ev1_aptitude(_aptitude)

        _location = d.pop("location", UNSET)
        location: Gurps3EV1Location | Unset
        if isinstance(_location, Unset):
            location = UNSET
        else:
            location = check_gurps_3ev1_location(_location)

        gurps_3ev1_fixed_brain = cls(
            type_=type_,
            mind=mind,
            biocomputer=biocomputer,
            aptitude=aptitude,
            location=location,
        )

        return gurps_3ev1_fixed_brain
