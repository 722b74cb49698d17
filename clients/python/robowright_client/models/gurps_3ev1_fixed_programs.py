from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_utility import Gurps3EV1Utility, check_gurps_3ev1_utility
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gurps_3ev1_advantage_program import Gurps3EV1AdvantageProgram
    from ..models.gurps_3ev1_other_advantage_program import Gurps3EV1OtherAdvantageProgram
    from ..models.gurps_3ev1_personality_program import Gurps3EV1PersonalityProgram
    from ..models.gurps_3ev1_skill import Gurps3EV1Skill


T = TypeVar("T", bound="Gurps3EV1FixedPrograms")


@_attrs_define
class Gurps3EV1FixedPrograms:
    """Any part of a design. What is left out is free.

    Attributes:
        advantages (list[Gurps3EV1AdvantageProgram] | Unset): The text's own.
        other_advantages (list[Gurps3EV1OtherAdvantageProgram] | Unset): Any others.
        personalities (list[Gurps3EV1PersonalityProgram] | Unset): Simulations and restrictive programs.
        skills (list[Gurps3EV1Skill] | Unset): Skills that run as programs.
        utilities (list[Gurps3EV1Utility] | Unset): Jobs that it can do; they cost no points.
    """

    advantages: list[Gurps3EV1AdvantageProgram] | Unset = UNSET
    other_advantages: list[Gurps3EV1OtherAdvantageProgram] | Unset = UNSET
    personalities: list[Gurps3EV1PersonalityProgram] | Unset = UNSET
    skills: list[Gurps3EV1Skill] | Unset = UNSET
    utilities: list[Gurps3EV1Utility] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        advantages: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.advantages, Unset):
            advantages = []
            for advantages_item_data in self.advantages:
                advantages_item = advantages_item_data.to_dict()
                advantages.append(advantages_item)

        other_advantages: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.other_advantages, Unset):
            other_advantages = []
            for other_advantages_item_data in self.other_advantages:
                other_advantages_item = other_advantages_item_data.to_dict()
                other_advantages.append(other_advantages_item)

        personalities: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.personalities, Unset):
            personalities = []
            for personalities_item_data in self.personalities:
                personalities_item = personalities_item_data.to_dict()
                personalities.append(personalities_item)

        skills: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.skills, Unset):
            skills = []
            for skills_item_data in self.skills:
                skills_item = skills_item_data.to_dict()
                skills.append(skills_item)

        utilities: list[str] | Unset = UNSET
        if not isinstance(self.utilities, Unset):
            utilities = []
            for utilities_item_data in self.utilities:
                utilities_item: str = utilities_item_data
                utilities.append(utilities_item)

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if advantages is not UNSET:
            field_dict["advantages"] = advantages
        if other_advantages is not UNSET:
            field_dict["other_advantages"] = other_advantages
        if personalities is not UNSET:
            field_dict["personalities"] = personalities
        if skills is not UNSET:
            field_dict["skills"] = skills
        if utilities is not UNSET:
            field_dict["utilities"] = utilities

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_3ev1_advantage_program import Gurps3EV1AdvantageProgram  # noqa: PLC0415
        from ..models.gurps_3ev1_other_advantage_program import Gurps3EV1OtherAdvantageProgram  # noqa: PLC0415
        from ..models.gurps_3ev1_personality_program import Gurps3EV1PersonalityProgram  # noqa: PLC0415
        from ..models.gurps_3ev1_skill import Gurps3EV1Skill  # noqa: PLC0415

        d = dict(src_dict)
        _advantages = d.pop("advantages", UNSET)
        advantages: list[Gurps3EV1AdvantageProgram] | Unset = UNSET
        if _advantages is not UNSET:
            advantages = []
            for advantages_item_data in _advantages:
                advantages_item = Gurps3EV1AdvantageProgram.from_dict(advantages_item_data)

                advantages.append(advantages_item)

        _other_advantages = d.pop("other_advantages", UNSET)
        other_advantages: list[Gurps3EV1OtherAdvantageProgram] | Unset = UNSET
        if _other_advantages is not UNSET:
            other_advantages = []
            for other_advantages_item_data in _other_advantages:
                other_advantages_item = Gurps3EV1OtherAdvantageProgram.from_dict(other_advantages_item_data)

                other_advantages.append(other_advantages_item)

        _personalities = d.pop("personalities", UNSET)
        personalities: list[Gurps3EV1PersonalityProgram] | Unset = UNSET
        if _personalities is not UNSET:
            personalities = []
            for personalities_item_data in _personalities:
                personalities_item = Gurps3EV1PersonalityProgram.from_dict(personalities_item_data)

                personalities.append(personalities_item)

        _skills = d.pop("skills", UNSET)
        skills: list[Gurps3EV1Skill] | Unset = UNSET
        if _skills is not UNSET:
            skills = []
            for skills_item_data in _skills:
                skills_item = Gurps3EV1Skill.from_dict(skills_item_data)

                skills.append(skills_item)

        _utilities = d.pop("utilities", UNSET)
        utilities: list[Gurps3EV1Utility] | Unset = UNSET
        if _utilities is not UNSET:
            utilities = []
            for utilities_item_data in _utilities:
                utilities_item = check_gurps_3ev1_utility(utilities_item_data)

                utilities.append(utilities_item)

        gurps_3ev1_fixed_programs = cls(
            advantages=advantages,
            other_advantages=other_advantages,
            personalities=personalities,
            skills=skills,
            utilities=utilities,
        )

        return gurps_3ev1_fixed_programs
