from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1BrainSizeRow")


@_attrs_define
class Gurps3EV1BrainSizeRow:
    """The size of one type of brain at one Tech Level.

    Attributes:
        brain (str): The type of brain and the Tech Level; TL11 is as TL10.
        weight_lb (float): Weight in pounds.
        volume_cf (float): Volume in cubic feet.
    """

    brain: str
    weight_lb: float
    volume_cf: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        brain = self.brain

        weight_lb = self.weight_lb

        volume_cf = self.volume_cf

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "brain": brain,
                "weight_lb": weight_lb,
                "volume_cf": volume_cf,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        brain = d.pop("brain")

        weight_lb = d.pop("weight_lb")

        volume_cf = d.pop("volume_cf")

        gurps_3ev1_brain_size_row = cls(
            brain=brain,
            weight_lb=weight_lb,
            volume_cf=volume_cf,
        )

        gurps_3ev1_brain_size_row.additional_properties = d
        return gurps_3ev1_brain_size_row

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
