from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_cell_type import Gurps3EV1CellType, check_gurps_3ev1_cell_type
from ..models.gurps_3ev1_location import Gurps3EV1Location, check_gurps_3ev1_location
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1Cells")


@_attrs_define
class Gurps3EV1Cells:
    """Power cells of one type. Placed automatically, they may be spread over several parts.

    Attributes:
        type_ (Gurps3EV1CellType | Unset):
        count (int | Unset): How many. Default: 1.
        location (Gurps3EV1Location | Unset):
    """

    type_: Gurps3EV1CellType | Unset = UNSET
    count: int | Unset = 1
    location: Gurps3EV1Location | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type_: str | Unset = UNSET
        if not isinstance(self.type_, Unset):
            type_ = self.type_

        count = self.count

        location: str | Unset = UNSET
        if not isinstance(self.location, Unset):
            location = self.location

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if type_ is not UNSET:
            field_dict["type"] = type_
        if count is not UNSET:
            field_dict["count"] = count
        if location is not UNSET:
            field_dict["location"] = location

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _type_ = d.pop("type", UNSET)
        type_: Gurps3EV1CellType | Unset
        if isinstance(_type_, Unset):
            type_ = UNSET
        else:
            type_ = check_gurps_3ev1_cell_type(_type_)

        count = d.pop("count", UNSET)

        _location = d.pop("location", UNSET)
        location: Gurps3EV1Location | Unset
        if isinstance(_location, Unset):
            location = UNSET
        else:
            location = check_gurps_3ev1_location(_location)

        gurps_3ev1_cells = cls(
            type_=type_,
            count=count,
            location=location,
        )

        return gurps_3ev1_cells
