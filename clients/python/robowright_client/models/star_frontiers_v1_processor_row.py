from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="StarFrontiersV1ProcessorRow")


@_attrs_define
class StarFrontiersV1ProcessorRow:
    """A level of processor.

    Attributes:
        level (int): The level.
        column_shift (int): The shift to roll 3.
        power_use (int): Its Power Usage Rating.
    """

    level: int
    column_shift: int
    power_use: int

    def to_dict(self) -> dict[str, Any]:
        level = self.level

        column_shift = self.column_shift

        power_use = self.power_use

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "level": level,
                "column_shift": column_shift,
                "power_use": power_use,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        level = d.pop("level")

        column_shift = d.pop("column_shift")

        power_use = d.pop("power_use")

        star_frontiers_v1_processor_row = cls(
            level=level,
            column_shift=column_shift,
            power_use=power_use,
        )

        return star_frontiers_v1_processor_row
