from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1RepairDcRow")


@_attrs_define
class D20FutureV1RepairDcRow:
    """How hard it is to move the brain of one type of frame.

    Attributes:
        frame (str): The id of the frame.
        dc (int): The DC of the Repair check.
    """

    frame: str
    dc: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        frame = self.frame

        dc = self.dc

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "frame": frame,
                "dc": dc,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        frame = d.pop("frame")

        dc = d.pop("dc")

        d20_future_v1_repair_dc_row = cls(
            frame=frame,
            dc=dc,
        )

        d20_future_v1_repair_dc_row.additional_properties = d
        return d20_future_v1_repair_dc_row

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
