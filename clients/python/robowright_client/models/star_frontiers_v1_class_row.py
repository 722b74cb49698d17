from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="StarFrontiersV1ClassRow")


@_attrs_define
class StarFrontiersV1ClassRow:
    """A class of robot, and what each of its subclasses is.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        build (str): The general shape.
        think_bot (str): Its think-bots.
        work_bot (str): Its work-bots.
        war_bot (str): Its war-bots and sec-bots.
    """

    id: str
    label: str
    build: str
    think_bot: str
    work_bot: str
    war_bot: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        build = self.build

        think_bot = self.think_bot

        work_bot = self.work_bot

        war_bot = self.war_bot

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "build": build,
                "think_bot": think_bot,
                "work_bot": work_bot,
                "war_bot": war_bot,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        build = d.pop("build")

        think_bot = d.pop("think_bot")

        work_bot = d.pop("work_bot")

        war_bot = d.pop("war_bot")

        star_frontiers_v1_class_row = cls(
            id=id,
            label=label,
            build=build,
            think_bot=think_bot,
            work_bot=work_bot,
            war_bot=war_bot,
        )

        star_frontiers_v1_class_row.additional_properties = d
        return star_frontiers_v1_class_row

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
