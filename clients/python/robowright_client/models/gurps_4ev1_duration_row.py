from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps4EV1DurationRow")


@_attrs_define
class Gurps4EV1DurationRow:
    """How long a robot runs on one charge or one tank.

    Attributes:
        steps (int): Levels of Extended Duration, less those of Reduced Duration.
        hours (float): The duration in hours.
        label (str): The same in words.
    """

    steps: int
    hours: float
    label: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        steps = self.steps

        hours = self.hours

        label = self.label

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "steps": steps,
                "hours": hours,
                "label": label,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        steps = d.pop("steps")

        hours = d.pop("hours")

        label = d.pop("label")

        gurps_4ev1_duration_row = cls(
            steps=steps,
            hours=hours,
            label=label,
        )

        gurps_4ev1_duration_row.additional_properties = d
        return gurps_4ev1_duration_row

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
