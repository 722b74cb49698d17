from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_needed_kit import D20FutureV1NeededKit, check_d20_future_v1_needed_kit
from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1FixedHouseRules")


@_attrs_define
class D20FutureV1FixedHouseRules:
    """Any part of a design. What is left out is free.

    Attributes:
        tool_kit (D20FutureV1NeededKit | Unset):
    """

    tool_kit: D20FutureV1NeededKit | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        tool_kit: str | Unset = UNSET
        if not isinstance(self.tool_kit, Unset):
            tool_kit = self.tool_kit

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if tool_kit is not UNSET:
            field_dict["tool_kit"] = tool_kit

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _tool_kit = d.pop("tool_kit", UNSET)
        tool_kit: D20FutureV1NeededKit | Unset
        if isinstance(_tool_kit, Unset):
            tool_kit = UNSET
        else:
            tool_kit = check_d20_future_v1_needed_kit(_tool_kit)

        d20_future_v1_fixed_house_rules = cls(
            tool_kit=tool_kit,
        )

        return d20_future_v1_fixed_house_rules
