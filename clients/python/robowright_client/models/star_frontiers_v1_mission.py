from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="StarFrontiersV1Mission")


@_attrs_define
class StarFrontiersV1Mission:
    """A purpose that the robot is programmed for.

    Attributes:
        name (str | Unset): Such as Perimeter security. Default: 'General labor'.
        level (int | Unset): How complex it is; at most the processor's level. Default: 1.
    """

    name: str | Unset = "General labor"
    level: int | Unset = 1

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        level = self.level

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if level is not UNSET:
            field_dict["level"] = level

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name", UNSET)

        level = d.pop("level", UNSET)

        star_frontiers_v1_mission = cls(
            name=name,
            level=level,
        )

        return star_frontiers_v1_mission
