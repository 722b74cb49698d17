from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1UtilityRow")


@_attrs_define
class Gurps3EV1UtilityRow:
    """A program for one job.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        min_tech_level (int): The Tech Level.
        complexity (int): The Complexity of the program.
    """

    id: str
    label: str
    min_tech_level: int
    complexity: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        min_tech_level = self.min_tech_level

        complexity = self.complexity

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "min_tech_level": min_tech_level,
                "complexity": complexity,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        min_tech_level = d.pop("min_tech_level")

        complexity = d.pop("complexity")

        gurps_3ev1_utility_row = cls(
            id=id,
            label=label,
            min_tech_level=min_tech_level,
            complexity=complexity,
        )

        gurps_3ev1_utility_row.additional_properties = d
        return gurps_3ev1_utility_row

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
