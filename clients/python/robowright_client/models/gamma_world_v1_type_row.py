from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gamma_world_v1_robot_type import GammaWorldV1RobotType, check_gamma_world_v1_robot_type
from ..types import UNSET, Unset

T = TypeVar("T", bound="GammaWorldV1TypeRow")


@_attrs_define
class GammaWorldV1TypeRow:
    """What comes with a type of robot.

    Attributes:
        type_ (GammaWorldV1RobotType):
        label (str): What a reader calls it.
        base_armor (int): Points taken off each hit.
        bonuses (str): What it does in play.
        penalties (str): What it does in play.
        score_dice (int | Unset): How many dice an NPCbot rolls for a score that step 3 omits. Default: 3.
        score_sides (int | Unset): How many sides those dice have. Default: 6.
    """

    type_: GammaWorldV1RobotType
    label: str
    base_armor: int
    bonuses: str
    penalties: str
    score_dice: int | Unset = 3
    score_sides: int | Unset = 6

    def to_dict(self) -> dict[str, Any]:
        type_: str = self.type_

        label = self.label

        base_armor = self.base_armor

        bonuses = self.bonuses

        penalties = self.penalties

        score_dice = self.score_dice

        score_sides = self.score_sides

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "label": label,
                "base_armor": base_armor,
                "bonuses": bonuses,
                "penalties": penalties,
            }
        )
        if score_dice is not UNSET:
            field_dict["score_dice"] = score_dice
        if score_sides is not UNSET:
            field_dict["score_sides"] = score_sides

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = check_gamma_world_v1_robot_type(d.pop("type"))

        label = d.pop("label")

        base_armor = d.pop("base_armor")

        bonuses = d.pop("bonuses")

        penalties = d.pop("penalties")

        score_dice = d.pop("score_dice", UNSET)

        score_sides = d.pop("score_sides", UNSET)

        gamma_world_v1_type_row = cls(
            type_=type_,
            label=label,
            base_armor=base_armor,
            bonuses=bonuses,
            penalties=penalties,
            score_dice=score_dice,
            score_sides=score_sides,
        )

        return gamma_world_v1_type_row
