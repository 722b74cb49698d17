from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps4EV1RangeRow")


@_attrs_define
class Gurps4EV1RangeRow:
    """The communicators of a band of sizes.

    Attributes:
        up_to_sm (int): The largest base SM of the band.
        factor (float): What the ranges of SM 0 are multiplied by.
        cellular (bool): Whether they reach only base stations and paired devices.
        points (int): What the range adds to the point total, cellular aside.
    """

    up_to_sm: int
    factor: float
    cellular: bool
    points: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        up_to_sm = self.up_to_sm

        factor = self.factor

        cellular = self.cellular

        points = self.points

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "up_to_sm": up_to_sm,
                "factor": factor,
                "cellular": cellular,
                "points": points,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        up_to_sm = d.pop("up_to_sm")

        factor = d.pop("factor")

        cellular = d.pop("cellular")

        points = d.pop("points")

        gurps_4ev1_range_row = cls(
            up_to_sm=up_to_sm,
            factor=factor,
            cellular=cellular,
            points=points,
        )

        gurps_4ev1_range_row.additional_properties = d
        return gurps_4ev1_range_row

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
