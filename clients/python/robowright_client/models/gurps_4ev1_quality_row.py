from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps4EV1QualityRow")


@_attrs_define
class Gurps4EV1QualityRow:
    """The price of a Design Point budget.

    Attributes:
        dp (int): The budget. The first row holds for any lower one.
        multiplier (float): What the cost of the size is multiplied by.
    """

    dp: int
    multiplier: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        dp = self.dp

        multiplier = self.multiplier

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "dp": dp,
                "multiplier": multiplier,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        dp = d.pop("dp")

        multiplier = d.pop("multiplier")

        gurps_4ev1_quality_row = cls(
            dp=dp,
            multiplier=multiplier,
        )

        gurps_4ev1_quality_row.additional_properties = d
        return gurps_4ev1_quality_row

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
