from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="StarFrontiersV1MissionLevelRow")


@_attrs_define
class StarFrontiersV1MissionLevelRow:
    """A level of mission.

    Attributes:
        level (int): The level.
        power_use (int): Its Power Usage Rating.
        scope (str | Unset): What a robot can do at this level. Default: ''.
    """

    level: int
    power_use: int
    scope: str | Unset = ""

    def to_dict(self) -> dict[str, Any]:
        level = self.level

        power_use = self.power_use

        scope = self.scope

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "level": level,
                "power_use": power_use,
            }
        )
        if scope is not UNSET:
            field_dict["scope"] = scope

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        level = d.pop("level")

        power_use = d.pop("power_use")

        scope = d.pop("scope", UNSET)

        star_frontiers_v1_mission_level_row = cls(
            level=level,
            power_use=power_use,
            scope=scope,
        )

        return star_frontiers_v1_mission_level_row
