from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1DifficultyRow")


@_attrs_define
class Gurps3EV1DifficultyRow:
    """How hard a skill is. Half a point, 1, 2 and 4 points each buy a level.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        at_half_a_point (int): The level, relative to DX or IQ, for half a point.
        mental_step (int): Points for each level of a mental skill past 4 points.
        physical_step (int | None): The same for a physical skill past 8 points; null if it can't be one.
    """

    id: str
    label: str
    at_half_a_point: int
    mental_step: int
    physical_step: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        at_half_a_point = self.at_half_a_point

        mental_step = self.mental_step

        physical_step: int | None
        physical_step = self.physical_step

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "at_half_a_point": at_half_a_point,
                "mental_step": mental_step,
                "physical_step": physical_step,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        at_half_a_point = d.pop("at_half_a_point")

        mental_step = d.pop("mental_step")

        def _parse_physical_step(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        physical_step = _parse_physical_step(d.pop("physical_step"))

        gurps_3ev1_difficulty_row = cls(
            id=id,
            label=label,
            at_half_a_point=at_half_a_point,
            mental_step=mental_step,
            physical_step=physical_step,
        )

        gurps_3ev1_difficulty_row.additional_properties = d
        return gurps_3ev1_difficulty_row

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
