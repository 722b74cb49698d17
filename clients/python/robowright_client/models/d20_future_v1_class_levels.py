from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_class_id import D20FutureV1ClassId, check_d20_future_v1_class_id
from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1ClassLevels")


@_attrs_define
class D20FutureV1ClassLevels:
    """Levels in one class.

    Attributes:
        type_ (D20FutureV1ClassId | Unset):
        levels (int | Unset): How many. Default: 1.
    """

    type_: D20FutureV1ClassId | Unset = UNSET
    levels: int | Unset = 1

    def to_dict(self) -> dict[str, Any]:
        type_: str | Unset = UNSET
        if not isinstance(self.type_, Unset):
            type_ = self.type_

        levels = self.levels

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if type_ is not UNSET:
            field_dict["type"] = type_
        if levels is not UNSET:
            field_dict["levels"] = levels

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _type_ = d.pop("type", UNSET)
        type_: D20FutureV1ClassId | Unset
        if isinstance(_type_, Unset):
            type_ = UNSET
        else:
            type_ = check_d20_future_v1_class_id(_type_)

        levels = d.pop("levels", UNSET)

        d20_future_v1_class_levels = cls(
            type_=type_,
            levels=levels,
        )

        return d20_future_v1_class_levels
