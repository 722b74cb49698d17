from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1DifficultyRow")


@_attrs_define
class Gurps3EV1DifficultyRow:
    """How hard a skill is: what its points add to DX or IQ.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        half_point (int): For half a point.
        one_point (int): For 1 point.
        two_points (int): For 2 points.
        four_points (int): For 4 points.
        mental_step (int): A mental skill's points for each further level.
        can_be_physical (bool): Whether a physical skill can be this hard. It gains a level for 8 points.
    """

    id: str
    label: str
    half_point: int
    one_point: int
    two_points: int
    four_points: int
    mental_step: int
    can_be_physical: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        half_point = self.half_point

        one_point = self.one_point

        two_points = self.two_points

        four_points = self.four_points

        mental_step = self.mental_step

        can_be_physical = self.can_be_physical

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "half_point": half_point,
                "one_point": one_point,
                "two_points": two_points,
                "four_points": four_points,
                "mental_step": mental_step,
                "can_be_physical": can_be_physical,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        half_point = d.pop("half_point")

        one_point = d.pop("one_point")

        two_points = d.pop("two_points")

        four_points = d.pop("four_points")

        mental_step = d.pop("mental_step")

        can_be_physical = d.pop("can_be_physical")

        gurps_3ev1_difficulty_row = cls(
            id=id,
            label=label,
            half_point=half_point,
            one_point=one_point,
            two_points=two_points,
            four_points=four_points,
            mental_step=mental_step,
            can_be_physical=can_be_physical,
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
