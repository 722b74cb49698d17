from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.star_frontiers_v1_roll_odds import StarFrontiersV1RollOdds


T = TypeVar("T", bound="StarFrontiersV1Odds")


@_attrs_define
class StarFrontiersV1Odds:
    """The chances, from 0 to 1, as they stood before any die was rolled.

    Attributes:
        no_day_lost (float): Of finishing without a lost day.
        completed (float): Of finishing before `max_days_lost` days are lost.
        expected_days_lost (float): The mean of `days_lost`, counting attempts that are given up.
        special_add_ons (list[float]): Of a finished robot's earning 0, 1, 2, 3 and 4.
        design_rolls (list[StarFrontiersV1RollOdds]): Roll by roll.
    """

    no_day_lost: float
    completed: float
    expected_days_lost: float
    special_add_ons: list[float]
    design_rolls: list[StarFrontiersV1RollOdds]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        no_day_lost = self.no_day_lost

        completed = self.completed

        expected_days_lost = self.expected_days_lost

        special_add_ons = self.special_add_ons

        design_rolls = []
        for design_rolls_item_data in self.design_rolls:
            design_rolls_item = design_rolls_item_data.to_dict()
            design_rolls.append(design_rolls_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "no_day_lost": no_day_lost,
                "completed": completed,
                "expected_days_lost": expected_days_lost,
                "special_add_ons": special_add_ons,
                "design_rolls": design_rolls,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.star_frontiers_v1_roll_odds import StarFrontiersV1RollOdds  # noqa: PLC0415

        d = dict(src_dict)
        no_day_lost = d.pop("no_day_lost")

        completed = d.pop("completed")

        expected_days_lost = d.pop("expected_days_lost")

        special_add_ons = cast(list[float], d.pop("special_add_ons"))

        design_rolls = []
        _design_rolls = d.pop("design_rolls")
        for design_rolls_item_data in _design_rolls:
            design_rolls_item = StarFrontiersV1RollOdds.from_dict(design_rolls_item_data)

            design_rolls.append(design_rolls_item)

        star_frontiers_v1_odds = cls(
            no_day_lost=no_day_lost,
            completed=completed,
            expected_days_lost=expected_days_lost,
            special_add_ons=special_add_ons,
            design_rolls=design_rolls,
        )

        star_frontiers_v1_odds.additional_properties = d
        return star_frontiers_v1_odds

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
