from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="StarFrontiersV1Progit")


@_attrs_define
class StarFrontiersV1Progit:
    """A robo-progit: a unit of programming that serves the mission.

    Attributes:
        name (str): Such as Route finding.
        level (int | Unset): At most the processor's level. Default: 1.
    """

    name: str
    level: int | Unset = 1

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        level = self.level

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
            }
        )
        if level is not UNSET:
            field_dict["level"] = level

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        level = d.pop("level", UNSET)

        star_frontiers_v1_progit = cls(
            name=name,
            level=level,
        )

        return star_frontiers_v1_progit
