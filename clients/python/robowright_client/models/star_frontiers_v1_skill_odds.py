from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.star_frontiers_v1_skill import StarFrontiersV1Skill, check_star_frontiers_v1_skill

T = TypeVar("T", bound="StarFrontiersV1SkillOdds")


@_attrs_define
class StarFrontiersV1SkillOdds:
    """One skill's try at a roll.

    Attributes:
        skill (StarFrontiersV1Skill):
        column (str): The column after all shifts, from `-X` to `+X`.
        success (float): The chance of yellow or better.
    """

    skill: StarFrontiersV1Skill
    column: str
    success: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        skill: str = self.skill

        column = self.column

        success = self.success

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "skill": skill,
                "column": column,
                "success": success,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        skill = check_star_frontiers_v1_skill(d.pop("skill"))

        column = d.pop("column")

        success = d.pop("success")

        star_frontiers_v1_skill_odds = cls(
            skill=skill,
            column=column,
            success=success,
        )

        star_frontiers_v1_skill_odds.additional_properties = d
        return star_frontiers_v1_skill_odds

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
