from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="GammaWorldV1Movement")


@_attrs_define
class GammaWorldV1Movement:
    """A way of moving.

    Attributes:
        label (str): What it is called.
        effect (str): What it does in play.
        count (int): How many it has.
        speed_m (int): Meters in an action turn.
    """

    label: str
    effect: str
    count: int
    speed_m: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        label = self.label

        effect = self.effect

        count = self.count

        speed_m = self.speed_m

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "label": label,
                "effect": effect,
                "count": count,
                "speed_m": speed_m,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        label = d.pop("label")

        effect = d.pop("effect")

        count = d.pop("count")

        speed_m = d.pop("speed_m")

        gamma_world_v1_movement = cls(
            label=label,
            effect=effect,
            count=count,
            speed_m=speed_m,
        )

        gamma_world_v1_movement.additional_properties = d
        return gamma_world_v1_movement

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
