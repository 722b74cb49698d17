from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.star_frontiers_v1_design_roll_id import (
    StarFrontiersV1DesignRollId,
    check_star_frontiers_v1_design_roll_id,
)

if TYPE_CHECKING:
    from ..models.star_frontiers_v1_skill_odds import StarFrontiersV1SkillOdds


T = TypeVar("T", bound="StarFrontiersV1RollOdds")


@_attrs_define
class StarFrontiersV1RollOdds:
    """The odds of one design roll.

    Attributes:
        id (StarFrontiersV1DesignRollId):
        label (str): Its number and name, with the mission for roll 3.
        skills (list[StarFrontiersV1SkillOdds]): Design, then each fallback.
        success (float): The chance that one of them succeeds at the first go.
    """

    id: StarFrontiersV1DesignRollId
    label: str
    skills: list[StarFrontiersV1SkillOdds]
    success: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id: str = self.id

        label = self.label

        skills = []
        for skills_item_data in self.skills:
            skills_item = skills_item_data.to_dict()
            skills.append(skills_item)

        success = self.success

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "skills": skills,
                "success": success,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.star_frontiers_v1_skill_odds import StarFrontiersV1SkillOdds  # noqa: PLC0415

        d = dict(src_dict)
        id = check_star_frontiers_v1_design_roll_id(d.pop("id"))

        label = d.pop("label")

        skills = []
        _skills = d.pop("skills")
        for skills_item_data in _skills:
            skills_item = StarFrontiersV1SkillOdds.from_dict(skills_item_data)

            skills.append(skills_item)

        success = d.pop("success")

        star_frontiers_v1_roll_odds = cls(
            id=id,
            label=label,
            skills=skills,
            success=success,
        )

        star_frontiers_v1_roll_odds.additional_properties = d
        return star_frontiers_v1_roll_odds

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
