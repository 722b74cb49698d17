from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_skill_id import D20FutureV1SkillId, check_d20_future_v1_skill_id
from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1LearnedSkill")


@_attrs_define
class D20FutureV1LearnedSkill:
    """Ranks that were bought with skill points.

    Attributes:
        skill (D20FutureV1SkillId | Unset):
        ranks (int | Unset): How many. Default: 4.
        cross_class (bool | Unset): Whether its ranks cost 2 points each. Default: False.
    """

    skill: D20FutureV1SkillId | Unset = UNSET
    ranks: int | Unset = 4
    cross_class: bool | Unset = False

    def to_dict(self) -> dict[str, Any]:
        skill: str | Unset = UNSET
        if not isinstance(self.skill, Unset):
            skill = self.skill

        ranks = self.ranks

        cross_class = self.cross_class

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if skill is not UNSET:
            field_dict["skill"] = skill
        if ranks is not UNSET:
            field_dict["ranks"] = ranks
        if cross_class is not UNSET:
            field_dict["cross_class"] = cross_class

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

        cross_class = d.pop("cross_class", UNSET)

        d20_future_v1_learned_skill = cls(
            skill=skill,
            ranks=ranks,
            cross_class=cross_class,
        )

        return d20_future_v1_learned_skill
