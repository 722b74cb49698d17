from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_difficulty import Gurps3EV1Difficulty, check_gurps_3ev1_difficulty
from ..models.gurps_3ev1_skill_kind import Gurps3EV1SkillKind, check_gurps_3ev1_skill_kind
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1Skill")


@_attrs_define
class Gurps3EV1Skill:
    """A skill from the Basic Set.

    Attributes:
        name (str): Such as Katana.
        kind (Gurps3EV1SkillKind | Unset):
        difficulty (Gurps3EV1Difficulty | Unset):
        points (float | Unset): Character points; 24 at most in a program. Default: 1.0.
    """

    name: str
    kind: Gurps3EV1SkillKind | Unset = UNSET
    difficulty: Gurps3EV1Difficulty | Unset = UNSET
    points: float | Unset = 1.0

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        kind: str | Unset = UNSET
        if not isinstance(self.kind, Unset):
            kind = self.kind

        difficulty: str | Unset = UNSET
        if not isinstance(self.difficulty, Unset):
            difficulty = self.difficulty

        points = self.points

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
            }
        )
        if kind is not UNSET:
            field_dict["kind"] = kind
        if difficulty is not UNSET:
            field_dict["difficulty"] = difficulty
        if points is not UNSET:
            field_dict["points"] = points

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        _kind = d.pop("kind", UNSET)
        kind: Gurps3EV1SkillKind | Unset
        if isinstance(_kind, Unset):
            kind = UNSET
        else:
            kind = check_gurps_3ev1_skill_kind(_kind)

        _difficulty = d.pop("difficulty", UNSET)
        difficulty: Gurps3EV1Difficulty | Unset
        if isinstance(_difficulty, Unset):
            difficulty = UNSET
        else:
            difficulty = check_gurps_3ev1_difficulty(_difficulty)

        points = d.pop("points", UNSET)

        gurps_3ev1_skill = cls(
            name=name,
            kind=kind,
            difficulty=difficulty,
            points=points,
        )

        return gurps_3ev1_skill
