from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1AccessoryRow")


@_attrs_define
class D20FutureV1AccessoryRow:
    """An accessory. One with no DC here is priced by size, by its tool or by a house table.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        progress_level (int): The first Progress Level that has it.
        dc (int): The fixed part of its purchase DC.
        frame_divisor (int): The frame's base purchase DC, divided by this, is added. 0 adds nothing.
        restriction (str): The id of its restriction rating.
        effect (str): What it adds to a stat block, beyond the figures.
    """

    id: str
    label: str
    progress_level: int
    dc: int
    frame_divisor: int
    restriction: str
    effect: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        progress_level = self.progress_level

        dc = self.dc

        frame_divisor = self.frame_divisor

        restriction = self.restriction

        effect = self.effect

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "progress_level": progress_level,
                "dc": dc,
                "frame_divisor": frame_divisor,
                "restriction": restriction,
                "effect": effect,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        progress_level = d.pop("progress_level")

        dc = d.pop("dc")

        frame_divisor = d.pop("frame_divisor")

        restriction = d.pop("restriction")

        effect = d.pop("effect")

        d20_future_v1_accessory_row = cls(
            id=id,
            label=label,
            progress_level=progress_level,
            dc=dc,
            frame_divisor=frame_divisor,
            restriction=restriction,
            effect=effect,
        )

        d20_future_v1_accessory_row.additional_properties = d
        return d20_future_v1_accessory_row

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
