from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Step")


@_attrs_define
class Step:
    """How one figure was worked out.

    Attributes:
        id (str): The figure's name, with dots where it is nested.
        label (str): The figure's name as the book has it.
        rule (str): Where the rules give it.
        formula (str): The calculation in words.
        working (str): The calculation with this robot's numbers.
        value (bool | float | None | str): What it comes to.
        unit (None | str): The unit of the value.
        note (None | str): Anything else that the reader needs.
        rulings (list[str]): The ids of the rulings that bear on it.
        pointer (None | str): A JSON Pointer to the figure within the sheet; null for a step on the way.
        uses (list[str]): The ids of the steps that it is worked out from.
        house_tables (list[str]): The ids of the house tables that it rests on, at any remove.
    """

    id: str
    label: str
    rule: str
    formula: str
    working: str
    value: bool | float | None | str
    unit: None | str
    note: None | str
    rulings: list[str]
    pointer: None | str
    uses: list[str]
    house_tables: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        rule = self.rule

        formula = self.formula

        working = self.working

        value: bool | float | None | str
        value = self.value

        unit: None | str
        unit = self.unit

        note: None | str
        note = self.note

        rulings = self.rulings

        pointer: None | str
        pointer = self.pointer

        uses = self.uses

        house_tables = self.house_tables

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "rule": rule,
                "formula": formula,
                "working": working,
                "value": value,
                "unit": unit,
                "note": note,
                "rulings": rulings,
                "pointer": pointer,
                "uses": uses,
                "house_tables": house_tables,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        rule = d.pop("rule")

        formula = d.pop("formula")

        working = d.pop("working")

        def _parse_value(data: object) -> bool | float | None | str:
            if data is None:
                return data
            return cast(bool | float | None | str, data)

        value = _parse_value(d.pop("value"))

        def _parse_unit(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        unit = _parse_unit(d.pop("unit"))

        def _parse_note(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        note = _parse_note(d.pop("note"))

        rulings = cast(list[str], d.pop("rulings"))

        def _parse_pointer(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        pointer = _parse_pointer(d.pop("pointer"))

        uses = cast(list[str], d.pop("uses"))

        house_tables = cast(list[str], d.pop("house_tables"))

        step = cls(
            id=id,
            label=label,
            rule=rule,
            formula=formula,
            working=working,
            value=value,
            unit=unit,
            note=note,
            rulings=rulings,
            pointer=pointer,
            uses=uses,
            house_tables=house_tables,
        )

        step.additional_properties = d
        return step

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
