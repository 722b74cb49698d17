from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps4EV1SizeRow")


@_attrs_define
class Gurps4EV1SizeRow:
    """A robot of one size, before any feature.

    Attributes:
        sm (int): The base Size Modifier.
        cost_usd (int): Its price at 2 Design Points.
        weight_lb (float): Its weight in pounds.
        st (int): Its strength, which is design level SM + 10.
        cells (str): The number and size of its power cells.
    """

    sm: int
    cost_usd: int
    weight_lb: float
    st: int
    cells: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        sm = self.sm

        cost_usd = self.cost_usd

        weight_lb = self.weight_lb

        st = self.st

        cells = self.cells

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "sm": sm,
                "cost_usd": cost_usd,
                "weight_lb": weight_lb,
                "st": st,
                "cells": cells,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        sm = d.pop("sm")

        cost_usd = d.pop("cost_usd")

        weight_lb = d.pop("weight_lb")

        st = d.pop("st")

        cells = d.pop("cells")

        gurps_4ev1_size_row = cls(
            sm=sm,
            cost_usd=cost_usd,
            weight_lb=weight_lb,
            st=st,
            cells=cells,
        )

        gurps_4ev1_size_row.additional_properties = d
        return gurps_4ev1_size_row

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
