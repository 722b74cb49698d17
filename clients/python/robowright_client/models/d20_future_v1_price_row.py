from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1PriceRow")


@_attrs_define
class D20FutureV1PriceRow:
    """What a purchase DC stands for. Each 8 points of DC multiply the price by ten.

    Attributes:
        purchase_dc (int): The DC.
        price_usd (int): The price.
    """

    purchase_dc: int
    price_usd: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        purchase_dc = self.purchase_dc

        price_usd = self.price_usd

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "purchase_dc": purchase_dc,
                "price_usd": price_usd,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        purchase_dc = d.pop("purchase_dc")

        price_usd = d.pop("price_usd")

        d20_future_v1_price_row = cls(
            purchase_dc=purchase_dc,
            price_usd=price_usd,
        )

        d20_future_v1_price_row.additional_properties = d
        return d20_future_v1_price_row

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
