from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1BiomorphicsRow")


@_attrs_define
class Gurps3EV1BiomorphicsRow:
    """How human the robot looks.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        lb_per_sf (float): Pounds per square foot.
        with_fur_lb_per_sf (float | None): The same with fur; null if it takes none.
        is_flesh (bool): Whether the robot can have an Appearance.
        min_tech_level (int): The Tech Level.
    """

    id: str
    label: str
    lb_per_sf: float
    with_fur_lb_per_sf: float | None
    is_flesh: bool
    min_tech_level: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        lb_per_sf = self.lb_per_sf

        with_fur_lb_per_sf: float | None
        with_fur_lb_per_sf = self.with_fur_lb_per_sf

        is_flesh = self.is_flesh

        min_tech_level = self.min_tech_level

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "lb_per_sf": lb_per_sf,
                "with_fur_lb_per_sf": with_fur_lb_per_sf,
                "is_flesh": is_flesh,
                "min_tech_level": min_tech_level,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        lb_per_sf = d.pop("lb_per_sf")

        def _parse_with_fur_lb_per_sf(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        with_fur_lb_per_sf = _parse_with_fur_lb_per_sf(d.pop("with_fur_lb_per_sf"))

        is_flesh = d.pop("is_flesh")

        min_tech_level = d.pop("min_tech_level")

        gurps_3ev1_biomorphics_row = cls(
            id=id,
            label=label,
            lb_per_sf=lb_per_sf,
            with_fur_lb_per_sf=with_fur_lb_per_sf,
            is_flesh=is_flesh,
            min_tech_level=min_tech_level,
        )

        gurps_3ev1_biomorphics_row.additional_properties = d
        return gurps_3ev1_biomorphics_row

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
