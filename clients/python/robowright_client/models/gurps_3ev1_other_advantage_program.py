from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1OtherAdvantageProgram")


@_attrs_define
class Gurps3EV1OtherAdvantageProgram:
    """A program for any other advantage, at the GM's figures.

    Attributes:
        name (str): The advantage.
        points (int): Its character point value.
        complexity (int | Unset): The Complexity of the program. Default: 1.
    """

    name: str
    points: int
    complexity: int | Unset = 1

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        points = self.points

        complexity = self.complexity

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
                "points": points,
            }
        )
        if complexity is not UNSET:
            field_dict["complexity"] = complexity

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        points = d.pop("points")

        complexity = d.pop("complexity", UNSET)

        gurps_3ev1_other_advantage_program = cls(
            name=name,
            points=points,
            complexity=complexity,
        )

        return gurps_3ev1_other_advantage_program
