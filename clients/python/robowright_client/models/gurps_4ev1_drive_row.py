from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.gurps_4ev1_mode import Gurps4EV1Mode, check_gurps_4ev1_mode

T = TypeVar("T", bound="Gurps4EV1DriveRow")


@_attrs_define
class Gurps4EV1DriveRow:
    """What gives a robot a mode. Its id is that of a feature, or `legs`.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        mode (Gurps4EV1Mode):
        design_level (int): A step of the progression.
        half_levels (int): Half-levels of Enhanced Move.
    """

    id: str
    label: str
    mode: Gurps4EV1Mode
    design_level: int
    half_levels: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        mode: str = self.mode

        design_level = self.design_level

        half_levels = self.half_levels

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "mode": mode,
                "design_level": design_level,
                "half_levels": half_levels,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        mode = check_gurps_4ev1_mode(d.pop("mode"))

        design_level = d.pop("design_level")

        half_levels = d.pop("half_levels")

        gurps_4ev1_drive_row = cls(
            id=id,
            label=label,
            mode=mode,
            design_level=design_level,
            half_levels=half_levels,
        )

        gurps_4ev1_drive_row.additional_properties = d
        return gurps_4ev1_drive_row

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
