from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.star_frontiers_v1_color import StarFrontiersV1Color, check_star_frontiers_v1_color

T = TypeVar("T", bound="StarFrontiersV1AddOnRow")


@_attrs_define
class StarFrontiersV1AddOnRow:
    """What a result of roll 6 earns.

    Attributes:
        color (StarFrontiersV1Color):
        add_ons (int): The number of special add-ons.
    """

    color: StarFrontiersV1Color
    add_ons: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        color: str = self.color

        add_ons = self.add_ons

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "color": color,
                "add_ons": add_ons,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        color = check_star_frontiers_v1_color(d.pop("color"))

        add_ons = d.pop("add_ons")

        star_frontiers_v1_add_on_row = cls(
            color=color,
            add_ons=add_ons,
        )

        star_frontiers_v1_add_on_row.additional_properties = d
        return star_frontiers_v1_add_on_row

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
