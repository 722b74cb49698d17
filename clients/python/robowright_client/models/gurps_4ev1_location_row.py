from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="Gurps4EV1LocationRow")


@_attrs_define
class Gurps4EV1LocationRow:
    """A place for directional armor.

    Attributes:
        id (str): What a design calls it.
        percent (int): The limitation on DR that covers only it.
    """

    id: str
    percent: int

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        percent = self.percent

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "percent": percent,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        percent = d.pop("percent")

        gurps_4ev1_location_row = cls(
            id=id,
            percent=percent,
        )

        return gurps_4ev1_location_row
