from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps4EV1TraitRow")


@_attrs_define
class Gurps4EV1TraitRow:
    """The price of a trait before its modifiers.

    Attributes:
        id (str): What the features and the sheet call it.
        name (str): Its name in GURPS.
        base_points (float): Character points, whatever its level.
        points_per_level (float): Character points for each level.
        detail (None | str): Its variety or specialty.
    """

    id: str
    name: str
    base_points: float
    points_per_level: float
    detail: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        base_points = self.base_points

        points_per_level = self.points_per_level

        detail: None | str
        detail = self.detail

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "base_points": base_points,
                "points_per_level": points_per_level,
                "detail": detail,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        base_points = d.pop("base_points")

        points_per_level = d.pop("points_per_level")

        def _parse_detail(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        detail = _parse_detail(d.pop("detail"))

        gurps_4ev1_trait_row = cls(
            id=id,
            name=name,
            base_points=base_points,
            points_per_level=points_per_level,
            detail=detail,
        )

        gurps_4ev1_trait_row.additional_properties = d
        return gurps_4ev1_trait_row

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
