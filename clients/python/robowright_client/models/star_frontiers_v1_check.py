from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.star_frontiers_v1_color import StarFrontiersV1Color, check_star_frontiers_v1_color
from ..models.star_frontiers_v1_design_roll_id import (
    StarFrontiersV1DesignRollId,
    check_star_frontiers_v1_design_roll_id,
)
from ..models.star_frontiers_v1_skill import StarFrontiersV1Skill, check_star_frontiers_v1_skill

T = TypeVar("T", bound="StarFrontiersV1Check")


@_attrs_define
class StarFrontiersV1Check:
    """One skill, rolled once.

    Attributes:
        id (StarFrontiersV1DesignRollId):
        label (str): Its number and name, with the mission for roll 3.
        days_lost (int): How many had been lost by then.
        skill (StarFrontiersV1Skill):
        column (str): The column after all shifts, from `-X` to `+X`.
        face (int | None): The d100; null if the request gave the color.
        color (StarFrontiersV1Color):
    """

    id: StarFrontiersV1DesignRollId
    label: str
    days_lost: int
    skill: StarFrontiersV1Skill
    column: str
    face: int | None
    color: StarFrontiersV1Color
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id: str = self.id

        label = self.label

        days_lost = self.days_lost

        skill: str = self.skill

        column = self.column

        face: int | None
        face = self.face

        color: str = self.color

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "days_lost": days_lost,
                "skill": skill,
                "column": column,
                "face": face,
                "color": color,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = check_star_frontiers_v1_design_roll_id(d.pop("id"))

        label = d.pop("label")

        days_lost = d.pop("days_lost")

        skill = check_star_frontiers_v1_skill(d.pop("skill"))

        column = d.pop("column")

        def _parse_face(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        face = _parse_face(d.pop("face"))

        color = check_star_frontiers_v1_color(d.pop("color"))

        star_frontiers_v1_check = cls(
            id=id,
            label=label,
            days_lost=days_lost,
            skill=skill,
            column=column,
            face=face,
            color=color,
        )

        star_frontiers_v1_check.additional_properties = d
        return star_frontiers_v1_check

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
