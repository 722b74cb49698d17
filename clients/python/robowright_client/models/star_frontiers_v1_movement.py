from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.star_frontiers_v1_mode import StarFrontiersV1Mode, check_star_frontiers_v1_mode

T = TypeVar("T", bound="StarFrontiersV1Movement")


@_attrs_define
class StarFrontiersV1Movement:
    """One way that the robot moves.

    Attributes:
        mode (StarFrontiersV1Mode):
        speed_m_per_turn (int): Meters in a six-second turn.
    """

    mode: StarFrontiersV1Mode
    speed_m_per_turn: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        mode: str = self.mode

        speed_m_per_turn = self.speed_m_per_turn

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "mode": mode,
                "speed_m_per_turn": speed_m_per_turn,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        mode = check_star_frontiers_v1_mode(d.pop("mode"))

        speed_m_per_turn = d.pop("speed_m_per_turn")

        star_frontiers_v1_movement = cls(
            mode=mode,
            speed_m_per_turn=speed_m_per_turn,
        )

        star_frontiers_v1_movement.additional_properties = d
        return star_frontiers_v1_movement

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
