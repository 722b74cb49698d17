from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1PersonalityRow")


@_attrs_define
class Gurps3EV1PersonalityRow:
    """A kind of personality program.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        complexity (int): The Complexity of the program.
        min_quirks (int): The fewest quirks that it has.
        max_quirks (int): The most quirks that it has.
        single_disadvantage (bool): Whether it has exactly one disadvantage.
        only (list[str]): The disadvantages that it is limited to, if any.
    """

    id: str
    label: str
    complexity: int
    min_quirks: int
    max_quirks: int
    single_disadvantage: bool
    only: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        complexity = self.complexity

        min_quirks = self.min_quirks

        max_quirks = self.max_quirks

        single_disadvantage = self.single_disadvantage

        only = self.only

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "complexity": complexity,
                "min_quirks": min_quirks,
                "max_quirks": max_quirks,
                "single_disadvantage": single_disadvantage,
                "only": only,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        complexity = d.pop("complexity")

        min_quirks = d.pop("min_quirks")

        max_quirks = d.pop("max_quirks")

        single_disadvantage = d.pop("single_disadvantage")

        only = cast(list[str], d.pop("only"))

        gurps_3ev1_personality_row = cls(
            id=id,
            label=label,
            complexity=complexity,
            min_quirks=min_quirks,
            max_quirks=max_quirks,
            single_disadvantage=single_disadvantage,
            only=only,
        )

        gurps_3ev1_personality_row.additional_properties = d
        return gurps_3ev1_personality_row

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
