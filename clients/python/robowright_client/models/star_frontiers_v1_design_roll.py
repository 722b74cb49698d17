from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.star_frontiers_v1_design_roll_id import (
    StarFrontiersV1DesignRollId,
    check_star_frontiers_v1_design_roll_id,
)

if TYPE_CHECKING:
    from ..models.ledger import Ledger


T = TypeVar("T", bound="StarFrontiersV1DesignRoll")


@_attrs_define
class StarFrontiersV1DesignRoll:
    """A roll that the designer must make.

    Attributes:
        id (StarFrontiersV1DesignRollId):
        label (str): Its number and name, with the mission for roll 3.
        shifts (Ledger): A total, and the lines that add up to it.
        column_offset (int): Add this to the Design level to get the column.
        columns (list[str]): The column at each Design level from 1 to 10.
    """

    id: StarFrontiersV1DesignRollId
    label: str
    shifts: Ledger
    column_offset: int
    columns: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id: str = self.id

        label = self.label

        shifts = self.shifts.to_dict()

        column_offset = self.column_offset

        columns = self.columns

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "shifts": shifts,
                "column_offset": column_offset,
                "columns": columns,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.ledger import Ledger  # noqa: PLC0415

        d = dict(src_dict)
        id = check_star_frontiers_v1_design_roll_id(d.pop("id"))

        label = d.pop("label")

        shifts = Ledger.from_dict(d.pop("shifts"))

        column_offset = d.pop("column_offset")

        columns = cast(list[str], d.pop("columns"))

        star_frontiers_v1_design_roll = cls(
            id=id,
            label=label,
            shifts=shifts,
            column_offset=column_offset,
            columns=columns,
        )

        star_frontiers_v1_design_roll.additional_properties = d
        return star_frontiers_v1_design_roll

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
