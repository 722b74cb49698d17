from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.star_frontiers_v1_medium import StarFrontiersV1Medium, check_star_frontiers_v1_medium
from ..models.star_frontiers_v1_mode import StarFrontiersV1Mode, check_star_frontiers_v1_mode

T = TypeVar("T", bound="StarFrontiersV1ModeRow")


@_attrs_define
class StarFrontiersV1ModeRow:
    """A mode of movement.

    Attributes:
        id (StarFrontiersV1Mode):
        medium (StarFrontiersV1Medium):
        column_shift (int): The shift to roll 2.
        power_use (int): Its Power Usage Rating.
        speed_m_per_turn (int): Meters in a six-second turn.
    """

    id: StarFrontiersV1Mode
    medium: StarFrontiersV1Medium
    column_shift: int
    power_use: int
    speed_m_per_turn: int

    def to_dict(self) -> dict[str, Any]:
        id: str = self.id

        medium: str = self.medium

        column_shift = self.column_shift

        power_use = self.power_use

        speed_m_per_turn = self.speed_m_per_turn

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "medium": medium,
                "column_shift": column_shift,
                "power_use": power_use,
                "speed_m_per_turn": speed_m_per_turn,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = check_star_frontiers_v1_mode(d.pop("id"))

        medium = check_star_frontiers_v1_medium(d.pop("medium"))

        column_shift = d.pop("column_shift")

        power_use = d.pop("power_use")

        speed_m_per_turn = d.pop("speed_m_per_turn")

        star_frontiers_v1_mode_row = cls(
            id=id,
            medium=medium,
            column_shift=column_shift,
            power_use=power_use,
            speed_m_per_turn=speed_m_per_turn,
        )

        return star_frontiers_v1_mode_row
