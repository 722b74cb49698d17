from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_location import Gurps3EV1Location, check_gurps_3ev1_location
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1FixedJaw")


@_attrs_define
class Gurps3EV1FixedJaw:
    """Any part of a design. What is left out is free.

    Attributes:
        st (int | Unset): Its damage; a human's is 3.
        impaling (bool | Unset): Impales instead of crushing, for 10 points.
        location (Gurps3EV1Location | Unset):
    """

    st: int | Unset = UNSET
    impaling: bool | Unset = UNSET
    location: Gurps3EV1Location | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        st = self.st

        impaling = self.impaling

        location: str | Unset = UNSET
        if not isinstance(self.location, Unset):
            location = self.location

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if st is not UNSET:
            field_dict["st"] = st
        if impaling is not UNSET:
            field_dict["impaling"] = impaling
        if location is not UNSET:
            field_dict["location"] = location

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        st = d.pop("st", UNSET)

        impaling = d.pop("impaling", UNSET)

        _location = d.pop("location", UNSET)
        location: Gurps3EV1Location | Unset
        if isinstance(_location, Unset):
            location = UNSET
        else:
            location = check_gurps_3ev1_location(_location)

        gurps_3ev1_fixed_jaw = cls(
            st=st,
            impaling=impaling,
            location=location,
        )

        return gurps_3ev1_fixed_jaw
