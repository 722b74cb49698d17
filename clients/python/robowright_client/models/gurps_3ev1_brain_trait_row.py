from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1BrainTraitRow")


@_attrs_define
class Gurps3EV1BrainTraitRow:
    """A trait that comes with a robot's brain.

    Attributes:
        label (str): The advantage or disadvantage.
        points (int): Character points.
        not_for (list[str]): The minds that don't have it.
    """

    label: str
    points: int
    not_for: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        label = self.label

        points = self.points

        not_for = self.not_for

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "label": label,
                "points": points,
                "not_for": not_for,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        label = d.pop("label")

        points = d.pop("points")

        not_for = cast(list[str], d.pop("not_for"))

        gurps_3ev1_brain_trait_row = cls(
            label=label,
            points=points,
            not_for=not_for,
        )

        gurps_3ev1_brain_trait_row.additional_properties = d
        return gurps_3ev1_brain_trait_row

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
