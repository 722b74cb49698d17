from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1FrameSizeRow")


@_attrs_define
class D20FutureV1FrameSizeRow:
    """One frame at one size.

    Attributes:
        size (str): The id of the size.
        purchase_dc (int): The DC of the Wealth check to buy it.
        hit_dice (float): Its d10s before any are added.
        strength (int): The ability score before upgrades.
        dexterity (int): The ability score before upgrades.
        maximum_hit_dice (int | None): Null where none can be added.
        dc_per_hit_die (int): What each added die costs.
    """

    size: str
    purchase_dc: int
    hit_dice: float
    strength: int
    dexterity: int
    maximum_hit_dice: int | None
    dc_per_hit_die: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        size = self.size

        purchase_dc = self.purchase_dc

        hit_dice = self.hit_dice

        strength = self.strength

        dexterity = self.dexterity

        maximum_hit_dice: int | None
        maximum_hit_dice = self.maximum_hit_dice

        dc_per_hit_die = self.dc_per_hit_die

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "size": size,
                "purchase_dc": purchase_dc,
                "hit_dice": hit_dice,
                "strength": strength,
                "dexterity": dexterity,
                "maximum_hit_dice": maximum_hit_dice,
                "dc_per_hit_die": dc_per_hit_die,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        size = d.pop("size")

        purchase_dc = d.pop("purchase_dc")

        hit_dice = d.pop("hit_dice")

        strength = d.pop("strength")

        dexterity = d.pop("dexterity")

        def _parse_maximum_hit_dice(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        maximum_hit_dice = _parse_maximum_hit_dice(d.pop("maximum_hit_dice"))

        dc_per_hit_die = d.pop("dc_per_hit_die")

        d20_future_v1_frame_size_row = cls(
            size=size,
            purchase_dc=purchase_dc,
            hit_dice=hit_dice,
            strength=strength,
            dexterity=dexterity,
            maximum_hit_dice=maximum_hit_dice,
            dc_per_hit_die=dc_per_hit_die,
        )

        d20_future_v1_frame_size_row.additional_properties = d
        return d20_future_v1_frame_size_row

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
