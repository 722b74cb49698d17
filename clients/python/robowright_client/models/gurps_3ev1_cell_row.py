from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1CellRow")


@_attrs_define
class Gurps3EV1CellRow:
    """A rechargeable power cell.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        weight_lb (float): Weight in pounds.
        volume_cf (float): Volume in cubic feet.
        kws_per_tl (int): KWS stored for each TL above 6.
    """

    id: str
    label: str
    weight_lb: float
    volume_cf: float
    kws_per_tl: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        weight_lb = self.weight_lb

        volume_cf = self.volume_cf

        kws_per_tl = self.kws_per_tl

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "weight_lb": weight_lb,
                "volume_cf": volume_cf,
                "kws_per_tl": kws_per_tl,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        weight_lb = d.pop("weight_lb")

        volume_cf = d.pop("volume_cf")

        kws_per_tl = d.pop("kws_per_tl")

        gurps_3ev1_cell_row = cls(
            id=id,
            label=label,
            weight_lb=weight_lb,
            volume_cf=volume_cf,
            kws_per_tl=kws_per_tl,
        )

        gurps_3ev1_cell_row.additional_properties = d
        return gurps_3ev1_cell_row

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
