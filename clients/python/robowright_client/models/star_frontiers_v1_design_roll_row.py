from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="StarFrontiersV1DesignRollRow")


@_attrs_define
class StarFrontiersV1DesignRollRow:
    """One of the six rolls that a design takes.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        number (int): Its place in the order.
        fallbacks (list[str]): The skills tried in turn after Design fails.
        optional (bool): Whether the design goes on after a failure.
    """

    id: str
    label: str
    number: int
    fallbacks: list[str]
    optional: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        number = self.number

        fallbacks = self.fallbacks

        optional = self.optional

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "number": number,
                "fallbacks": fallbacks,
                "optional": optional,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        number = d.pop("number")

        fallbacks = cast(list[str], d.pop("fallbacks"))

        optional = d.pop("optional")

        star_frontiers_v1_design_roll_row = cls(
            id=id,
            label=label,
            number=number,
            fallbacks=fallbacks,
            optional=optional,
        )

        star_frontiers_v1_design_roll_row.additional_properties = d
        return star_frontiers_v1_design_roll_row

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
