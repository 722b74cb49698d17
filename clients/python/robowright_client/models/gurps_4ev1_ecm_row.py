from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps4EV1EcmRow")


@_attrs_define
class Gurps4EV1EcmRow:
    """The reach of a jammer.

    Attributes:
        sm (int): The base Size Modifier.
        range_yd (int): How far it jams at full strength, in yards.
    """

    sm: int
    range_yd: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        sm = self.sm

        range_yd = self.range_yd

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "sm": sm,
                "range_yd": range_yd,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        sm = d.pop("sm")

        range_yd = d.pop("range_yd")

        gurps_4ev1_ecm_row = cls(
            sm=sm,
            range_yd=range_yd,
        )

        gurps_4ev1_ecm_row.additional_properties = d
        return gurps_4ev1_ecm_row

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
