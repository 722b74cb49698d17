from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1SenseRow")


@_attrs_define
class Gurps3EV1SenseRow:
    """How good one sense is.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        saving (float): The share of the sensor package's weight that it saves.
        disadvantage (str): The disadvantage that it brings, if any.
        points (int): Character points.
    """

    id: str
    label: str
    saving: float
    disadvantage: str
    points: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        saving = self.saving

        disadvantage = self.disadvantage

        points = self.points

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "saving": saving,
                "disadvantage": disadvantage,
                "points": points,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        saving = d.pop("saving")

        disadvantage = d.pop("disadvantage")

        points = d.pop("points")

        gurps_3ev1_sense_row = cls(
            id=id,
            label=label,
            saving=saving,
            disadvantage=disadvantage,
            points=points,
        )

        gurps_3ev1_sense_row.additional_properties = d
        return gurps_3ev1_sense_row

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
