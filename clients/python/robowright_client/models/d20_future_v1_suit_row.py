from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1SuitRow")


@_attrs_define
class D20FutureV1SuitRow:
    """A suit of removable armor.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        progress_level (int): The first Progress Level that has it.
        dc (int): The fixed part of its purchase DC.
        frame_divisor (int): The frame's base purchase DC, divided by this, is added. 0 adds nothing.
        restriction (str): The id of its restriction rating.
        bonus (int): To Defense, with proficiency.
        nonproficient_bonus (int): To Defense, without it.
        maximum_dexterity_bonus (int): The most that Dexterity adds to Defense.
        penalty (int): On the skills that armor hinders.
        slows (bool): Whether it takes 10 ft. off a speed of 30 or more, else 5.
        proficiency (str): The id of the feat that its user needs.
    """

    id: str
    label: str
    progress_level: int
    dc: int
    frame_divisor: int
    restriction: str
    bonus: int
    nonproficient_bonus: int
    maximum_dexterity_bonus: int
    penalty: int
    slows: bool
    proficiency: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        progress_level = self.progress_level

        dc = self.dc

        frame_divisor = self.frame_divisor

        restriction = self.restriction

        bonus = self.bonus

        nonproficient_bonus = self.nonproficient_bonus

        maximum_dexterity_bonus = self.maximum_dexterity_bonus

        penalty = self.penalty

        slows = self.slows

        proficiency = self.proficiency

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
                "bonus": bonus,
                "nonproficient_bonus": nonproficient_bonus,
                "maximum_dexterity_bonus": maximum_dexterity_bonus,
                "penalty": penalty,
                "slows": slows,
                "proficiency": proficiency,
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

        bonus = d.pop("bonus")

        nonproficient_bonus = d.pop("nonproficient_bonus")

        maximum_dexterity_bonus = d.pop("maximum_dexterity_bonus")

        penalty = d.pop("penalty")

        slows = d.pop("slows")

        proficiency = d.pop("proficiency")

        d20_future_v1_suit_row = cls(
            id=id,
            label=label,
            progress_level=progress_level,
            dc=dc,
            frame_divisor=frame_divisor,
            restriction=restriction,
            bonus=bonus,
            nonproficient_bonus=nonproficient_bonus,
            maximum_dexterity_bonus=maximum_dexterity_bonus,
            penalty=penalty,
            slows=slows,
            proficiency=proficiency,
        )

        d20_future_v1_suit_row.additional_properties = d
        return d20_future_v1_suit_row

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
