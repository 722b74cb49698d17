from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1FrameRow")


@_attrs_define
class D20FutureV1FrameRow:
    """A type of frame.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        progress_level (int): The first Progress Level that has it.
        restriction (str): The id of its restriction rating.
        intelligence (int | None): Null for a frame that has no such score.
        wisdom (int): The ability score before upgrades.
        charisma (int): The ability score before upgrades.
        spot_dc (int | None): To tell it from the creature that it copies. A frame with one takes critical hits and can
            be a hero.
        craft_dc (int): To make it from scratch.
        craft_hours (list[int]): The work at Tiny or less, Small to Large, and Huge or more.
    """

    id: str
    label: str
    progress_level: int
    restriction: str
    intelligence: int | None
    wisdom: int
    charisma: int
    spot_dc: int | None
    craft_dc: int
    craft_hours: list[int]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        progress_level = self.progress_level

        restriction = self.restriction

        intelligence: int | None
        intelligence = self.intelligence

        wisdom = self.wisdom

        charisma = self.charisma

        spot_dc: int | None
        spot_dc = self.spot_dc

        craft_dc = self.craft_dc

        craft_hours = self.craft_hours

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "progress_level": progress_level,
                "restriction": restriction,
                "intelligence": intelligence,
                "wisdom": wisdom,
                "charisma": charisma,
                "spot_dc": spot_dc,
                "craft_dc": craft_dc,
                "craft_hours": craft_hours,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        progress_level = d.pop("progress_level")

        restriction = d.pop("restriction")

        def _parse_intelligence(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        intelligence = _parse_intelligence(d.pop("intelligence"))

        wisdom = d.pop("wisdom")

        charisma = d.pop("charisma")

        def _parse_spot_dc(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        spot_dc = _parse_spot_dc(d.pop("spot_dc"))

        craft_dc = d.pop("craft_dc")

        craft_hours = cast(list[int], d.pop("craft_hours"))

        d20_future_v1_frame_row = cls(
            id=id,
            label=label,
            progress_level=progress_level,
            restriction=restriction,
            intelligence=intelligence,
            wisdom=wisdom,
            charisma=charisma,
            spot_dc=spot_dc,
            craft_dc=craft_dc,
            craft_hours=craft_hours,
        )

        d20_future_v1_frame_row.additional_properties = d
        return d20_future_v1_frame_row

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
