from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1RatedSkill")


@_attrs_define
class Gurps3EV1RatedSkill:
    """A skill and its level.

    Attributes:
        name (str): The skill.
        level (int): What the robot rolls against.
        points (float): The character points in it.
        learned (bool): Whether it was learned, and so needs no program.
    """

    name: str
    level: int
    points: float
    learned: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        level = self.level

        points = self.points

        learned = self.learned

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "level": level,
                "points": points,
                "learned": learned,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        level = d.pop("level")

        points = d.pop("points")

        learned = d.pop("learned")

        gurps_3ev1_rated_skill = cls(
            name=name,
            level=level,
            points=points,
            learned=learned,
        )

        gurps_3ev1_rated_skill.additional_properties = d
        return gurps_3ev1_rated_skill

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
