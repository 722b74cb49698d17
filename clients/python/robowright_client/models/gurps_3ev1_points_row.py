from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1PointsRow")


@_attrs_define
class Gurps3EV1PointsRow:
    """What a range of some figure is worth.

    Attributes:
        up_to (int | None): The top of the range (seconds, for endurance).
        points (int): Character points.
        as_printed (None | str): The book's range for the row; null if it has no such row.
    """

    up_to: int | None
    points: int
    as_printed: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        up_to: int | None
        up_to = self.up_to

        points = self.points

        as_printed: None | str
        as_printed = self.as_printed

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "up_to": up_to,
                "points": points,
                "as_printed": as_printed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_up_to(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        up_to = _parse_up_to(d.pop("up_to"))

        points = d.pop("points")

        def _parse_as_printed(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        as_printed = _parse_as_printed(d.pop("as_printed"))

        gurps_3ev1_points_row = cls(
            up_to=up_to,
            points=points,
            as_printed=as_printed,
        )

        gurps_3ev1_points_row.additional_properties = d
        return gurps_3ev1_points_row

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
