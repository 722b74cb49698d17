from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps4EV1Pace")


@_attrs_define
class Gurps4EV1Pace:
    """How fast a robot goes, in yards a second.

    Attributes:
        move (int): Its Move, which is also its acceleration.
        top_speed (int): The fastest that it can go.
    """

    move: int
    top_speed: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        move = self.move

        top_speed = self.top_speed

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "move": move,
                "top_speed": top_speed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        move = d.pop("move")

        top_speed = d.pop("top_speed")

        gurps_4ev1_pace = cls(
            move=move,
            top_speed=top_speed,
        )

        gurps_4ev1_pace.additional_properties = d
        return gurps_4ev1_pace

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
