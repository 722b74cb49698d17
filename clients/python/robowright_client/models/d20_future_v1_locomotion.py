from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_locomotion_type import D20FutureV1LocomotionType, check_d20_future_v1_locomotion_type
from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1Locomotion")


@_attrs_define
class D20FutureV1Locomotion:
    """A means of locomotion.

    Attributes:
        type_ (D20FutureV1LocomotionType | Unset):
        speed_increases (int | Unset): Each adds 5 ft. and 1 to the DC, up to twice the base speed. Default: 0.
        count (int | Unset): How many legs or wheels, for looks alone.
    """

    type_: D20FutureV1LocomotionType | Unset = UNSET
    speed_increases: int | Unset = 0
    count: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type_: str | Unset = UNSET
        if not isinstance(self.type_, Unset):
            type_ = self.type_

        speed_increases = self.speed_increases

        count = self.count

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if type_ is not UNSET:
            field_dict["type"] = type_
        if speed_increases is not UNSET:
            field_dict["speed_increases"] = speed_increases
        if count is not UNSET:
            field_dict["count"] = count

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _type_ = d.pop("type", UNSET)
        type_: D20FutureV1LocomotionType | Unset
        if isinstance(_type_, Unset):
            type_ = UNSET
        else:
            type_ = check_d20_future_v1_locomotion_type(_type_)

        speed_increases = d.pop("speed_increases", UNSET)

        count = d.pop("count", UNSET)

        d20_future_v1_locomotion = cls(
            type_=type_,
            speed_increases=speed_increases,
            count=count,
        )

        return d20_future_v1_locomotion
