from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.d20_future_v1_skill_id import D20FutureV1SkillId, check_d20_future_v1_skill_id

T = TypeVar("T", bound="D20FutureV1RatedSkill")


@_attrs_define
class D20FutureV1RatedSkill:
    """A skill and its modifier.

    Attributes:
        skill (D20FutureV1SkillId):
        label (str): The skill's name.
        ranks (int): Programmed or learned.
        modifier (int): What is added to the d20.
        synergy (bool): Whether it can give a synergy bonus, where the GM agrees.
    """

    skill: D20FutureV1SkillId
    label: str
    ranks: int
    modifier: int
    synergy: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        skill: str = self.skill

        label = self.label

        ranks = self.ranks

        modifier = self.modifier

        synergy = self.synergy

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "skill": skill,
                "label": label,
                "ranks": ranks,
                "modifier": modifier,
                "synergy": synergy,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        skill = check_d20_future_v1_skill_id(d.pop("skill"))

        label = d.pop("label")

        ranks = d.pop("ranks")

        modifier = d.pop("modifier")

        synergy = d.pop("synergy")

        d20_future_v1_rated_skill = cls(
            skill=skill,
            label=label,
            ranks=ranks,
            modifier=modifier,
            synergy=synergy,
        )

        d20_future_v1_rated_skill.additional_properties = d
        return d20_future_v1_rated_skill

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
