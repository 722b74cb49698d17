from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1Speed")


@_attrs_define
class D20FutureV1Speed:
    """How fast one means of locomotion is.

    Attributes:
        label (str): The means.
        movement (str): `land`, `fly`, `swim` or `climb`.
        speed_ft (int): Feet in a move action, in its armor.
        note (str): Its maneuverability and limits.
    """

    label: str
    movement: str
    speed_ft: int
    note: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        label = self.label

        movement = self.movement

        speed_ft = self.speed_ft

        note = self.note

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "label": label,
                "movement": movement,
                "speed_ft": speed_ft,
                "note": note,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        label = d.pop("label")

        movement = d.pop("movement")

        speed_ft = d.pop("speed_ft")

        note = d.pop("note")

        d20_future_v1_speed = cls(
            label=label,
            movement=movement,
            speed_ft=speed_ft,
            note=note,
        )

        d20_future_v1_speed.additional_properties = d
        return d20_future_v1_speed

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
