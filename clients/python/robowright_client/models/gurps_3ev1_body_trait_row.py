from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1BodyTraitRow")


@_attrs_define
class Gurps3EV1BodyTraitRow:
    """A trait that comes with the way a robot is built.

    Attributes:
        label (str): The advantage or disadvantage.
        points (int): Character points.
        comes_with (str): What gives it.
    """

    label: str
    points: int
    comes_with: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        label = self.label

        points = self.points

        comes_with = self.comes_with

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "label": label,
                "points": points,
                "comes_with": comes_with,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        label = d.pop("label")

        points = d.pop("points")

        comes_with = d.pop("comes_with")

        gurps_3ev1_body_trait_row = cls(
            label=label,
            points=points,
            comes_with=comes_with,
        )

        gurps_3ev1_body_trait_row.additional_properties = d
        return gurps_3ev1_body_trait_row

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
