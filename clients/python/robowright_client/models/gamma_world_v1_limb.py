from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="GammaWorldV1Limb")


@_attrs_define
class GammaWorldV1Limb:
    """Manipulators of one kind.

    Attributes:
        id (str): From the Limb table.
        count (int | Unset): How many it has. Left out, the table's usual set.
    """

    id: str
    count: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        count = self.count

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
            }
        )
        if count is not UNSET:
            field_dict["count"] = count

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        count = d.pop("count", UNSET)

        gamma_world_v1_limb = cls(
            id=id,
            count=count,
        )

        return gamma_world_v1_limb
