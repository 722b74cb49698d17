from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1SkillRow")


@_attrs_define
class D20FutureV1SkillRow:
    """A skill.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        ability (str): Its key ability; for a robot, Charisma where it would be Con.
        trained_only (bool): Whether it can't be used without ranks.
    """

    id: str
    label: str
    ability: str
    trained_only: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        ability = self.ability

        trained_only = self.trained_only

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "ability": ability,
                "trained_only": trained_only,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        ability = d.pop("ability")

        trained_only = d.pop("trained_only")

        d20_future_v1_skill_row = cls(
            id=id,
            label=label,
            ability=ability,
            trained_only=trained_only,
        )

        d20_future_v1_skill_row.additional_properties = d
        return d20_future_v1_skill_row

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
