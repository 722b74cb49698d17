from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_unpriced_accessory import (
    D20FutureV1UnpricedAccessory,
    check_d20_future_v1_unpriced_accessory,
)

T = TypeVar("T", bound="D20FutureV1HousePriceRow")


@_attrs_define
class D20FutureV1HousePriceRow:
    """An accessory that the SRD lists and doesn't price.

    Attributes:
        accessory (D20FutureV1UnpricedAccessory):
        purchase_dc (int): The DC of the Wealth check to buy it.
    """

    accessory: D20FutureV1UnpricedAccessory
    purchase_dc: int

    def to_dict(self) -> dict[str, Any]:
        accessory: str = self.accessory

        purchase_dc = self.purchase_dc

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "accessory": accessory,
                "purchase_dc": purchase_dc,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        accessory = check_d20_future_v1_unpriced_accessory(d.pop("accessory"))

        purchase_dc = d.pop("purchase_dc")

        d20_future_v1_house_price_row = cls(
            accessory=accessory,
            purchase_dc=purchase_dc,
        )

        return d20_future_v1_house_price_row
