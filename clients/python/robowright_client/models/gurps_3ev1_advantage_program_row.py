from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1AdvantageProgramRow")


@_attrs_define
class Gurps3EV1AdvantageProgramRow:
    """A program that gives an advantage.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        points (int): Character points, for each level if it has levels.
        min_tech_level (int): The Tech Level.
        complexity (int): The Complexity of the program.
        has_levels (bool): Whether it has levels, each adding 1 to its Complexity.
        needs_neural_net (bool): Whether only a neural net or better can run it.
    """

    id: str
    label: str
    points: int
    min_tech_level: int
    complexity: int
    has_levels: bool
    needs_neural_net: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        points = self.points

        min_tech_level = self.min_tech_level

        complexity = self.complexity

        has_levels = self.has_levels

        needs_neural_net = self.needs_neural_net

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "points": points,
                "min_tech_level": min_tech_level,
                "complexity": complexity,
                "has_levels": has_levels,
                "needs_neural_net": needs_neural_net,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        points = d.pop("points")

        min_tech_level = d.pop("min_tech_level")

        complexity = d.pop("complexity")

        has_levels = d.pop("has_levels")

        needs_neural_net = d.pop("needs_neural_net")

        gurps_3ev1_advantage_program_row = cls(
            id=id,
            label=label,
            points=points,
            min_tech_level=min_tech_level,
            complexity=complexity,
            has_levels=has_levels,
            needs_neural_net=needs_neural_net,
        )

        gurps_3ev1_advantage_program_row.additional_properties = d
        return gurps_3ev1_advantage_program_row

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
