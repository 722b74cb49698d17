from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1ManipulatorRow")


@_attrs_define
class D20FutureV1ManipulatorRow:
    """A manipulator.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        progress_level (int): The first Progress Level that has it.
        dc (int): The fixed part of its purchase DC.
        frame_divisor (int): The frame's base purchase DC, divided by this, is added. 0 adds nothing.
        restriction (str): The id of its restriction rating.
        damage (list[None | str]): From Fine to Colossal; null for none.
        damage_type (str): What it deals; `nonlethal` if nothing worse.
        handicap (str): What it is bad at.
    """

    id: str
    label: str
    progress_level: int
    dc: int
    frame_divisor: int
    restriction: str
    damage: list[None | str]
    damage_type: str
    handicap: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        progress_level = self.progress_level

        dc = self.dc

        frame_divisor = self.frame_divisor

        restriction = self.restriction

        damage = []
        for damage_item_data in self.damage:
            damage_item: None | str
            damage_item = damage_item_data
            damage.append(damage_item)

        damage_type = self.damage_type

        handicap = self.handicap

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
                "damage": damage,
                "damage_type": damage_type,
                "handicap": handicap,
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

        damage = []
        _damage = d.pop("damage")
        for damage_item_data in _damage:

            def _parse_damage_item(data: object) -> None | str:
                if data is None:
                    return data
                return cast(None | str, data)

            damage_item = _parse_damage_item(damage_item_data)

            damage.append(damage_item)

        damage_type = d.pop("damage_type")

        handicap = d.pop("handicap")

        d20_future_v1_manipulator_row = cls(
            id=id,
            label=label,
            progress_level=progress_level,
            dc=dc,
            frame_divisor=frame_divisor,
            restriction=restriction,
            damage=damage,
            damage_type=damage_type,
            handicap=handicap,
        )

        d20_future_v1_manipulator_row.additional_properties = d
        return d20_future_v1_manipulator_row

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
