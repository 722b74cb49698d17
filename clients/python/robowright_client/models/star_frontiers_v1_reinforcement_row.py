from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.star_frontiers_v1_reinforcement import StarFrontiersV1Reinforcement, check_star_frontiers_v1_reinforcement

T = TypeVar("T", bound="StarFrontiersV1ReinforcementRow")


@_attrs_define
class StarFrontiersV1ReinforcementRow:
    """A grade of reinforcement.

    Attributes:
        id (StarFrontiersV1Reinforcement):
        column_shift (int): The shift to roll 1.
        power_use (int): Its Power Usage Rating.
        extra_percent (int): What it adds to the structural points, in percent.
    """

    id: StarFrontiersV1Reinforcement
    column_shift: int
    power_use: int
    extra_percent: int

    def to_dict(self) -> dict[str, Any]:
        id: str = self.id

        column_shift = self.column_shift

        power_use = self.power_use

        extra_percent = self.extra_percent

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "column_shift": column_shift,
                "power_use": power_use,
                "extra_percent": extra_percent,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = check_star_frontiers_v1_reinforcement(d.pop("id"))

        column_shift = d.pop("column_shift")

        power_use = d.pop("power_use")

        extra_percent = d.pop("extra_percent")

        star_frontiers_v1_reinforcement_row = cls(
            id=id,
            column_shift=column_shift,
            power_use=power_use,
            extra_percent=extra_percent,
        )

        return star_frontiers_v1_reinforcement_row
