from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.d20_future_v1_house_price_row import D20FutureV1HousePriceRow
    from ..models.d20_future_v1_stand_in_row import D20FutureV1StandInRow


T = TypeVar("T", bound="D20FutureV1HouseTables")


@_attrs_define
class D20FutureV1HouseTables:
    """Your own rows for the tables that are ours.

    Attributes:
        frame_stand_ins (list[D20FutureV1StandInRow] | Unset): The frame whose statistics a mechanoid has.
        accessory_prices (list[D20FutureV1HousePriceRow] | Unset): The purchase DC of the integrated videophone.
    """

    frame_stand_ins: list[D20FutureV1StandInRow] | Unset = UNSET
    accessory_prices: list[D20FutureV1HousePriceRow] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        frame_stand_ins: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.frame_stand_ins, Unset):
            frame_stand_ins = []
            for frame_stand_ins_item_data in self.frame_stand_ins:
                frame_stand_ins_item = frame_stand_ins_item_data.to_dict()
                frame_stand_ins.append(frame_stand_ins_item)

        accessory_prices: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.accessory_prices, Unset):
            accessory_prices = []
            for accessory_prices_item_data in self.accessory_prices:
                accessory_prices_item = accessory_prices_item_data.to_dict()
                accessory_prices.append(accessory_prices_item)

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if frame_stand_ins is not UNSET:
            field_dict["frame_stand_ins"] = frame_stand_ins
        if accessory_prices is not UNSET:
            field_dict["accessory_prices"] = accessory_prices

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_house_price_row import D20FutureV1HousePriceRow  # noqa: PLC0415
        from ..models.d20_future_v1_stand_in_row import D20FutureV1StandInRow  # noqa: PLC0415

        d = dict(src_dict)
        _frame_stand_ins = d.pop("frame_stand_ins", UNSET)
        frame_stand_ins: list[D20FutureV1StandInRow] | Unset = UNSET
        if _frame_stand_ins is not UNSET:
            frame_stand_ins = []
            for frame_stand_ins_item_data in _frame_stand_ins:
                frame_stand_ins_item = D20FutureV1StandInRow.from_dict(frame_stand_ins_item_data)

                frame_stand_ins.append(frame_stand_ins_item)

        _accessory_prices = d.pop("accessory_prices", UNSET)
        accessory_prices: list[D20FutureV1HousePriceRow] | Unset = UNSET
        if _accessory_prices is not UNSET:
            accessory_prices = []
            for accessory_prices_item_data in _accessory_prices:
                accessory_prices_item = D20FutureV1HousePriceRow.from_dict(accessory_prices_item_data)

                accessory_prices.append(accessory_prices_item)

        d20_future_v1_house_tables = cls(
            frame_stand_ins=frame_stand_ins,
            accessory_prices=accessory_prices,
        )

        return d20_future_v1_house_tables
