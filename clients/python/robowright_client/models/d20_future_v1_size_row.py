from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1SizeRow")


@_attrs_define
class D20FutureV1SizeRow:
    """A size category.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        step (int): Categories above Medium-size.
        modifier (int): To attack rolls and Defense.
        extra_hit_points (int): What a construct of this size adds to its dice.
        space_ft (float): The side of its square.
        tall_reach_ft (int): The reach of an upright body.
        long_reach_ft (int): The reach of a level body.
        manipulators (int): The most that it can work.
    """

    id: str
    label: str
    step: int
    modifier: int
    extra_hit_points: int
    space_ft: float
    tall_reach_ft: int
    long_reach_ft: int
    manipulators: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        step = self.step

        modifier = self.modifier

        extra_hit_points = self.extra_hit_points

        space_ft = self.space_ft

        tall_reach_ft = self.tall_reach_ft

        long_reach_ft = self.long_reach_ft

        manipulators = self.manipulators

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "step": step,
                "modifier": modifier,
                "extra_hit_points": extra_hit_points,
                "space_ft": space_ft,
                "tall_reach_ft": tall_reach_ft,
                "long_reach_ft": long_reach_ft,
                "manipulators": manipulators,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        step = d.pop("step")

        modifier = d.pop("modifier")

        extra_hit_points = d.pop("extra_hit_points")

        space_ft = d.pop("space_ft")

        tall_reach_ft = d.pop("tall_reach_ft")

        long_reach_ft = d.pop("long_reach_ft")

        manipulators = d.pop("manipulators")

        d20_future_v1_size_row = cls(
            id=id,
            label=label,
            step=step,
            modifier=modifier,
            extra_hit_points=extra_hit_points,
            space_ft=space_ft,
            tall_reach_ft=tall_reach_ft,
            long_reach_ft=long_reach_ft,
            manipulators=manipulators,
        )

        d20_future_v1_size_row.additional_properties = d
        return d20_future_v1_size_row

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
