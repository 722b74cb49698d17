from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="StarFrontiersV1ColumnRow")


@_attrs_define
class StarFrontiersV1ColumnRow:
    """The highest d100 roll for each color on one column. A roll above yellow's fails.

    Attributes:
        column (int): -5 to 10; -6 is -X, and 11 is +X.
        cobalt (int): The highest roll that is cobalt; 0 if none is.
        blue (int): The highest roll that is blue or better.
        green (int): The highest roll that is green or better.
        yellow (int): The highest roll that succeeds.
    """

    column: int
    cobalt: int
    blue: int
    green: int
    yellow: int

    def to_dict(self) -> dict[str, Any]:
        column = self.column

        cobalt = self.cobalt

        blue = self.blue

        green = self.green

        yellow = self.yellow

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "column": column,
                "cobalt": cobalt,
                "blue": blue,
                "green": green,
                "yellow": yellow,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        column = d.pop("column")

        cobalt = d.pop("cobalt")

        blue = d.pop("blue")

        green = d.pop("green")

        yellow = d.pop("yellow")

        star_frontiers_v1_column_row = cls(
            column=column,
            cobalt=cobalt,
            blue=blue,
            green=green,
            yellow=yellow,
        )

        return star_frontiers_v1_column_row
