from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.origin import Origin, check_origin

T = TypeVar("T", bound="Ruling")


@_attrs_define
class Ruling:
    """A gap or contradiction in a rules text, and how the service reads it.

    Attributes:
        id (str): The name by which an explanation cites it.
        rule (str): The part of the rules that it is about.
        question (str): What the text leaves open.
        ruling (str): Our reading.
        origin (Origin):
        switch (None | str): The field of `house_rules` that selects the other reading, if any.
    """

    id: str
    rule: str
    question: str
    ruling: str
    origin: Origin
    switch: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        rule = self.rule

        question = self.question

        ruling = self.ruling

        origin: str = self.origin

        switch: None | str
        switch = self.switch

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "rule": rule,
                "question": question,
                "ruling": ruling,
                "origin": origin,
                "switch": switch,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        rule = d.pop("rule")

        question = d.pop("question")

        ruling = d.pop("ruling")

        origin = check_origin(d.pop("origin"))

        def _parse_switch(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        switch = _parse_switch(d.pop("switch"))

        ruling = cls(
            id=id,
            rule=rule,
            question=question,
            ruling=ruling,
            origin=origin,
            switch=switch,
        )

        ruling.additional_properties = d
        return ruling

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
