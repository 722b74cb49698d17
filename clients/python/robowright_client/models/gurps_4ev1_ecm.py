from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps4EV1Ecm")


@_attrs_define
class Gurps4EV1Ecm:
    """A jammer.

    Attributes:
        level (int): Its level of Obscure (Radar) within its range.
        range_yd (int): Its range in yards.
        level_at_twice_range (int): Its level out to twice that range.
        level_at_four_times_range (int): Its level out to four times that range.
        skill_bonus (int): What it adds to Electronics Operation (EW).
    """

    level: int
    range_yd: int
    level_at_twice_range: int
    level_at_four_times_range: int
    skill_bonus: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        level = self.level

        range_yd = self.range_yd

        level_at_twice_range = self.level_at_twice_range

        level_at_four_times_range = self.level_at_four_times_range

        skill_bonus = self.skill_bonus

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "level": level,
                "range_yd": range_yd,
                "level_at_twice_range": level_at_twice_range,
                "level_at_four_times_range": level_at_four_times_range,
                "skill_bonus": skill_bonus,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        level = d.pop("level")

        range_yd = d.pop("range_yd")

        level_at_twice_range = d.pop("level_at_twice_range")

        level_at_four_times_range = d.pop("level_at_four_times_range")

        skill_bonus = d.pop("skill_bonus")

        gurps_4ev1_ecm = cls(
            level=level,
            range_yd=range_yd,
            level_at_twice_range=level_at_twice_range,
            level_at_four_times_range=level_at_four_times_range,
            skill_bonus=skill_bonus,
        )

        gurps_4ev1_ecm.additional_properties = d
        return gurps_4ev1_ecm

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
