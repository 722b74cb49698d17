from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps4EV1ProgressionRow")


@_attrs_define
class Gurps4EV1ProgressionRow:
    """One step of the scale on which ST, Move and DR rise and fall.

    Attributes:
        design_level (int): A step of the progression.
        value (int): The ST, Move or DR at that step.
    """

    design_level: int
    value: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        design_level = self.design_level

        value = self.value

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "design_level": design_level,
                "value": value,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        design_level = d.pop("design_level")

        value = d.pop("value")

        gurps_4ev1_progression_row = cls(
            design_level=design_level,
            value=value,
        )

        gurps_4ev1_progression_row.additional_properties = d
        return gurps_4ev1_progression_row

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
