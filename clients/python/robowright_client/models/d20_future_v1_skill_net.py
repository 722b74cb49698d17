from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_skill_id import D20FutureV1SkillId, check_d20_future_v1_skill_id
from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1SkillNet")


@_attrs_define
class D20FutureV1SkillNet:
    """Up to four skills at the same ranks.

    Attributes:
        skills (list[D20FutureV1SkillId] | Unset): Which.
        ranks (int | Unset): In each of them. Default: 4.
    """

    skills: list[D20FutureV1SkillId] | Unset = UNSET
    ranks: int | Unset = 4

    def to_dict(self) -> dict[str, Any]:
        skills: list[str] | Unset = UNSET
        if not isinstance(self.skills, Unset):
            skills = []
            for skills_item_data in self.skills:
                skills_item: str = skills_item_data
                skills.append(skills_item)

        ranks = self.ranks

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if skills is not UNSET:
            field_dict["skills"] = skills
        if ranks is not UNSET:
            field_dict["ranks"] = ranks

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _skills = d.pop("skills", UNSET)
        skills: list[D20FutureV1SkillId] | Unset = UNSET
        if _skills is not UNSET:
            skills = []
            for skills_item_data in _skills:
                skills_item = check_d20_future_v1_skill_id(skills_item_data)

                skills.append(skills_item)

        ranks = d.pop("ranks", UNSET)

        d20_future_v1_skill_net = cls(
            skills=skills,
            ranks=ranks,
        )

        return d20_future_v1_skill_net
