from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.star_frontiers_v1_medium_pair import StarFrontiersV1MediumPair, check_star_frontiers_v1_medium_pair

T = TypeVar("T", bound="StarFrontiersV1BiModRow")


@_attrs_define
class StarFrontiersV1BiModRow:
    """The difficulty of putting two modes in one robot.

    Attributes:
        id (StarFrontiersV1MediumPair):
        column_shift (int): Added to the shift of the harder mode.
    """

    id: StarFrontiersV1MediumPair
    column_shift: int

    def to_dict(self) -> dict[str, Any]:
        id: str = self.id

        column_shift = self.column_shift

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "column_shift": column_shift,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = check_star_frontiers_v1_medium_pair(d.pop("id"))

        column_shift = d.pop("column_shift")

        star_frontiers_v1_bi_mod_row = cls(
            id=id,
            column_shift=column_shift,
        )

        return star_frontiers_v1_bi_mod_row
