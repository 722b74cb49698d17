from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_frame import Gurps3EV1Frame, check_gurps_3ev1_frame
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1FixedStructure")


@_attrs_define
class Gurps3EV1FixedStructure:
    """Any part of a design. What is left out is free.

    Attributes:
        frame (Gurps3EV1Frame | Unset):
        biomechanical (bool | Unset): Partly organic, so that it heals. TL9 and up.
    """

    frame: Gurps3EV1Frame | Unset = UNSET
    biomechanical: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        frame: str | Unset = UNSET
        if not isinstance(self.frame, Unset):
            frame = self.frame

        biomechanical = self.biomechanical

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if frame is not UNSET:
            field_dict["frame"] = frame
        if biomechanical is not UNSET:
            field_dict["biomechanical"] = biomechanical

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _frame = d.pop("frame", UNSET)
        frame: Gurps3EV1Frame | Unset
        if isinstance(_frame, Unset):
            frame = UNSET
        else:
            frame = check_gurps_3ev1_frame(_frame)

        biomechanical = d.pop("biomechanical", UNSET)

        gurps_3ev1_fixed_structure = cls(
            frame=frame,
            biomechanical=biomechanical,
        )

        return gurps_3ev1_fixed_structure
