from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1HitsRow")


@_attrs_define
class Gurps3EV1HitsRow:
    """How tough a body part is.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        hits_per_sf (float): Hit points for each square foot, on a normal frame.
    """

    id: str
    label: str
    hits_per_sf: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        hits_per_sf = self.hits_per_sf

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "hits_per_sf": hits_per_sf,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        hits_per_sf = d.pop("hits_per_sf")

        gurps_3ev1_hits_row = cls(
            id=id,
            label=label,
            hits_per_sf=hits_per_sf,
        )

        gurps_3ev1_hits_row.additional_properties = d
        return gurps_3ev1_hits_row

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
