from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_skill_id import D20FutureV1SkillId, check_d20_future_v1_skill_id
from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1Skill")


@_attrs_define
class D20FutureV1Skill:
    """Ranks in one skill.

    Attributes:
        skill (D20FutureV1SkillId | Unset):
        ranks (int | Unset): How many. Default: 4.
    """

    skill: D20FutureV1SkillId | Unset = UNSET
    ranks: int | Unset = 4

    def to_dict(self) -> dict[str, Any]:
        skill: str | Unset = UNSET
        if not isinstance(self.skill, Unset):
            skill = self.skill

        ranks = self.ranks

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if skill is not UNSET:
            field_dict["skill"] = skill
        if ranks is not UNSET:
            field_dict["ranks"] = ranks

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _skill = d.pop("skill", UNSET)
        skill: D20FutureV1SkillId | Unset
        if isinstance(_skill, Unset):
            skill = UNSET
        else:
            skill = check_d20_future_v1_skill_id(_skill)

        ranks = d.pop("ranks", UNSET)

        d20_future_v1_skill = cls(
            skill=skill,
            ranks=ranks,
        )

        return d20_future_v1_skill
