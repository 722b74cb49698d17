from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1TechLevelRow")


@_attrs_define
class Gurps3EV1TechLevelRow:
    """The figures that depend on Tech Level alone.

    Attributes:
        tech_level (int): The Tech Level.
        sensors_lb (float): A full sensor package.
        communicators_lb (float): All three features.
        radio_range_mi (int): The radio's range.
        arm_lb_per_st (float): One arm motor.
        max_arm_st (int): The strongest arm.
        leg_lb_per_kw (float): One leg motor.
        max_leg_kw (float): The strongest drivetrain.
        structure_lb_per_sf (float): A normal frame.
    """

    tech_level: int
    sensors_lb: float
    communicators_lb: float
    radio_range_mi: int
    arm_lb_per_st: float
    max_arm_st: int
    leg_lb_per_kw: float
    max_leg_kw: float
    structure_lb_per_sf: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        tech_level = self.tech_level

        sensors_lb = self.sensors_lb

        communicators_lb = self.communicators_lb

        radio_range_mi = self.radio_range_mi

        arm_lb_per_st = self.arm_lb_per_st

        max_arm_st = self.max_arm_st

        leg_lb_per_kw = self.leg_lb_per_kw

        max_leg_kw = self.max_leg_kw

        structure_lb_per_sf = self.structure_lb_per_sf

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "tech_level": tech_level,
                "sensors_lb": sensors_lb,
                "communicators_lb": communicators_lb,
                "radio_range_mi": radio_range_mi,
                "arm_lb_per_st": arm_lb_per_st,
                "max_arm_st": max_arm_st,
                "leg_lb_per_kw": leg_lb_per_kw,
                "max_leg_kw": max_leg_kw,
                "structure_lb_per_sf": structure_lb_per_sf,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        tech_level = d.pop("tech_level")

        sensors_lb = d.pop("sensors_lb")

        communicators_lb = d.pop("communicators_lb")

        radio_range_mi = d.pop("radio_range_mi")

        arm_lb_per_st = d.pop("arm_lb_per_st")

        max_arm_st = d.pop("max_arm_st")

        leg_lb_per_kw = d.pop("leg_lb_per_kw")

        max_leg_kw = d.pop("max_leg_kw")

        structure_lb_per_sf = d.pop("structure_lb_per_sf")

        gurps_3ev1_tech_level_row = cls(
            tech_level=tech_level,
            sensors_lb=sensors_lb,
            communicators_lb=communicators_lb,
            radio_range_mi=radio_range_mi,
            arm_lb_per_st=arm_lb_per_st,
            max_arm_st=max_arm_st,
            leg_lb_per_kw=leg_lb_per_kw,
            max_leg_kw=max_leg_kw,
            structure_lb_per_sf=structure_lb_per_sf,
        )

        gurps_3ev1_tech_level_row.additional_properties = d
        return gurps_3ev1_tech_level_row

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
