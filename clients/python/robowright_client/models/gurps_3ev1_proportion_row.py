from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1ProportionRow")


@_attrs_define
class Gurps3EV1ProportionRow:
    """The human range for the size of a body part.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        minimum_cf (float): Volume in cubic feet.
        average_cf (float): Volume in cubic feet.
        maximum_cf (float): Volume in cubic feet.
    """

    id: str
    label: str
    minimum_cf: float
    average_cf: float
    maximum_cf: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        minimum_cf = self.minimum_cf

        average_cf = self.average_cf

        maximum_cf = self.maximum_cf

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "minimum_cf": minimum_cf,
                "average_cf": average_cf,
                "maximum_cf": maximum_cf,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        minimum_cf = d.pop("minimum_cf")

        average_cf = d.pop("average_cf")

        maximum_cf = d.pop("maximum_cf")

        gurps_3ev1_proportion_row = cls(
            id=id,
            label=label,
            minimum_cf=minimum_cf,
            average_cf=average_cf,
            maximum_cf=maximum_cf,
        )

        gurps_3ev1_proportion_row.additional_properties = d
        return gurps_3ev1_proportion_row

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
