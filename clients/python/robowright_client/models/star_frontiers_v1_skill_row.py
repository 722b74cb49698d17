from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="StarFrontiersV1SkillRow")


@_attrs_define
class StarFrontiersV1SkillRow:
    """A Robotics skill that a designer rolls on.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        least_level (int): The level that a designer must have.
        column_bonus (int): Its column is its level plus this.
    """

    id: str
    label: str
    least_level: int
    column_bonus: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        least_level = self.least_level

        column_bonus = self.column_bonus

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "least_level": least_level,
                "column_bonus": column_bonus,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        least_level = d.pop("least_level")

        column_bonus = d.pop("column_bonus")

        star_frontiers_v1_skill_row = cls(
            id=id,
            label=label,
            least_level=least_level,
            column_bonus=column_bonus,
        )

        star_frontiers_v1_skill_row.additional_properties = d
        return star_frontiers_v1_skill_row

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
