from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1Bounds")


@_attrs_define
class Gurps3EV1Bounds:
    """A limit on any of the figures. A figure may equal its limit.

    Attributes:
        speed (float | Unset): In yards per second.
        dr (int | Unset): Damage Resistance, with fur.
        st (int | Unset): The average of body ST and arm ST.
        body_st (int | Unset): The legs' spare strength.
        arm_st (int | Unset): The arms' strength.
        iq (int | Unset): Intelligence.
        hit_points (int | Unset): The torso's.
        endurance_hours (float | Unset): In hours.
        weight_lb (float | Unset): In pounds.
        points (float | Unset): In character points.
        floats (bool | Unset): Whether it floats: true in `at_least`, false in `at_most`.
    """

    speed: float | Unset = UNSET
    dr: int | Unset = UNSET
    st: int | Unset = UNSET
    body_st: int | Unset = UNSET
    arm_st: int | Unset = UNSET
    iq: int | Unset = UNSET
    hit_points: int | Unset = UNSET
    endurance_hours: float | Unset = UNSET
    weight_lb: float | Unset = UNSET
    points: float | Unset = UNSET
    floats: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        speed = self.speed

        dr = self.dr

        st = self.st

        body_st = self.body_st

        arm_st = self.arm_st

        iq = self.iq

        hit_points = self.hit_points

        endurance_hours = self.endurance_hours

        weight_lb = self.weight_lb

        points = self.points

        floats = self.floats

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if speed is not UNSET:
            field_dict["speed"] = speed
        if dr is not UNSET:
            field_dict["dr"] = dr
        if st is not UNSET:
            field_dict["st"] = st
        if body_st is not UNSET:
            field_dict["body_st"] = body_st
        if arm_st is not UNSET:
            field_dict["arm_st"] = arm_st
        if iq is not UNSET:
            field_dict["iq"] = iq
        if hit_points is not UNSET:
            field_dict["hit_points"] = hit_points
        if endurance_hours is not UNSET:
            field_dict["endurance_hours"] = endurance_hours
        if weight_lb is not UNSET:
            field_dict["weight_lb"] = weight_lb
        if points is not UNSET:
            field_dict["points"] = points
        if floats is not UNSET:
            field_dict["floats"] = floats

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        speed = d.pop("speed", UNSET)

        dr = d.pop("dr", UNSET)

        st = d.pop("st", UNSET)

        body_st = d.pop("body_st", UNSET)

        arm_st = d.pop("arm_st", UNSET)

        iq = d.pop("iq", UNSET)

        hit_points = d.pop("hit_points", UNSET)

        endurance_hours = d.pop("endurance_hours", UNSET)

        weight_lb = d.pop("weight_lb", UNSET)

        points = d.pop("points", UNSET)

        floats = d.pop("floats", UNSET)

        gurps_3ev1_bounds = cls(
            speed=speed,
            dr=dr,
            st=st,
            body_st=body_st,
            arm_st=arm_st,
            iq=iq,
            hit_points=hit_points,
            endurance_hours=endurance_hours,
            weight_lb=weight_lb,
            points=points,
            floats=floats,
        )

        return gurps_3ev1_bounds
