from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="GammaWorldV1ScoreDiceRow")


@_attrs_define
class GammaWorldV1ScoreDiceRow:
    """The dice for one score of one type of robot.

    Attributes:
        id (str): The type and the score.
        bonus (int): What is added to the dice.
        count (int): How many dice.
        sides (int): How many sides each has.
    """

    id: str
    bonus: int
    count: int
    sides: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        bonus = self.bonus

        count = self.count

        sides = self.sides

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "bonus": bonus,
                "count": count,
                "sides": sides,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        bonus = d.pop("bonus")

        count = d.pop("count")

        sides = d.pop("sides")

        gamma_world_v1_score_dice_row = cls(
            id=id,
            bonus=bonus,
            count=count,
            sides=sides,
        )

        gamma_world_v1_score_dice_row.additional_properties = d
        return gamma_world_v1_score_dice_row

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
