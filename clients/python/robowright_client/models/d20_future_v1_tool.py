from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_size import D20FutureV1Size, check_d20_future_v1_size
from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1Tool")


@_attrs_define
class D20FutureV1Tool:
    """A tool in a tool mount.

    Attributes:
        name (str | Unset): What the tool is. Default: 'Tool'.
        size (D20FutureV1Size | Unset):
        purchase_dc (int | Unset): The tool's own; the mount adds 1. Default: 10.
    """

    name: str | Unset = "Tool"
    size: D20FutureV1Size | Unset = UNSET
    purchase_dc: int | Unset = 10

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        size: str | Unset = UNSET
        if not isinstance(self.size, Unset):
            size = self.size

        purchase_dc = self.purchase_dc

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if size is not UNSET:
            field_dict["size"] = size
        if purchase_dc is not UNSET:
            field_dict["purchase_dc"] = purchase_dc

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name", UNSET)

        _size = d.pop("size", UNSET)
        size: D20FutureV1Size | Unset
        if isinstance(_size, Unset):
            size = UNSET
        else:
            size = check_d20_future_v1_size(_size)

        purchase_dc = d.pop("purchase_dc", UNSET)

        d20_future_v1_tool = cls(
            name=name,
            size=size,
            purchase_dc=purchase_dc,
        )

        return d20_future_v1_tool
