from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps4EV1Bounds")


@_attrs_define
class Gurps4EV1Bounds:
    """A limit on any of the figures. A figure may equal its limit.

    Attributes:
        cost_usd (float | Unset): In dollars, without add-ons.
        dp_total (int | Unset): The Design Points of its features.
        points (int | Unset): In character points.
        weight_lb (float | Unset): In pounds, without add-ons.
        sm (int | Unset): With Oversized or Compact.
        st (int | Unset): The body's strength.
        arm_st (int | Unset): The arms' strength; 0 without arms.
        dx (int | Unset): Dexterity.
        ht (int | Unset): Health.
        dr (int | Unset): Damage Resistance all round.
        ground_move (int | Unset): In yards a second, without an afterburner; 0 if it lacks the mode.
        ground_top_speed (int | Unset): In yards a second, without an afterburner; 0 if it lacks the mode.
        air_move (int | Unset): In yards a second, without an afterburner; 0 if it lacks the mode.
        air_top_speed (int | Unset): In yards a second, without an afterburner; 0 if it lacks the mode.
        water_move (int | Unset): In yards a second, without an afterburner; 0 if it lacks the mode.
        water_top_speed (int | Unset): In yards a second, without an afterburner; 0 if it lacks the mode.
        duration_hours (float | Unset): In hours; a reactor's is endless.
        cargo_lb (float | Unset): In pounds.
        hardpoints (int | Unset): How many it has.
    """

    cost_usd: float | Unset = UNSET
    dp_total: int | Unset = UNSET
    points: int | Unset = UNSET
    weight_lb: float | Unset = UNSET
    sm: int | Unset = UNSET
    st: int | Unset = UNSET
    arm_st: int | Unset = UNSET
    dx: int | Unset = UNSET
    ht: int | Unset = UNSET
    dr: int | Unset = UNSET
    ground_move: int | Unset = UNSET
    ground_top_speed: int | Unset = UNSET
    air_move: int | Unset = UNSET
    air_top_speed: int | Unset = UNSET
    water_move: int | Unset = UNSET
    water_top_speed: int | Unset = UNSET
    duration_hours: float | Unset = UNSET
    cargo_lb: float | Unset = UNSET
    hardpoints: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        cost_usd = self.cost_usd

        dp_total = self.dp_total

        points = self.points

        weight_lb = self.weight_lb

        sm = self.sm

        st = self.st

        arm_st = self.arm_st

        dx = self.dx

        ht = self.ht

        dr = self.dr

        ground_move = self.ground_move

        ground_top_speed = self.ground_top_speed

        air_move = self.air_move

        air_top_speed = self.air_top_speed

        water_move = self.water_move

        water_top_speed = self.water_top_speed

        duration_hours = self.duration_hours

        cargo_lb = self.cargo_lb

        hardpoints = self.hardpoints

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if cost_usd is not UNSET:
            field_dict["cost_usd"] = cost_usd
        if dp_total is not UNSET:
            field_dict["dp_total"] = dp_total
        if points is not UNSET:
            field_dict["points"] = points
        if weight_lb is not UNSET:
            field_dict["weight_lb"] = weight_lb
        if sm is not UNSET:
            field_dict["sm"] = sm
        if st is not UNSET:
            field_dict["st"] = st
        if arm_st is not UNSET:
            field_dict["arm_st"] = arm_st
        if dx is not UNSET:
            field_dict["dx"] = dx
        if ht is not UNSET:
            field_dict["ht"] = ht
        if dr is not UNSET:
            field_dict["dr"] = dr
        if ground_move is not UNSET:
            field_dict["ground_move"] = ground_move
        if ground_top_speed is not UNSET:
            field_dict["ground_top_speed"] = ground_top_speed
        if air_move is not UNSET:
            field_dict["air_move"] = air_move
        if air_top_speed is not UNSET:
            field_dict["air_top_speed"] = air_top_speed
        if water_move is not UNSET:
            field_dict["water_move"] = water_move
        if water_top_speed is not UNSET:
            field_dict["water_top_speed"] = water_top_speed
        if duration_hours is not UNSET:
            field_dict["duration_hours"] = duration_hours
        if cargo_lb is not UNSET:
            field_dict["cargo_lb"] = cargo_lb
        if hardpoints is not UNSET:
            field_dict["hardpoints"] = hardpoints

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        cost_usd = d.pop("cost_usd", UNSET)

        dp_total = d.pop("dp_total", UNSET)

        points = d.pop("points", UNSET)

        weight_lb = d.pop("weight_lb", UNSET)

        sm = d.pop("sm", UNSET)

        st = d.pop("st", UNSET)

        arm_st = d.pop("arm_st", UNSET)

        dx = d.pop("dx", UNSET)

        ht = d.pop("ht", UNSET)

        dr = d.pop("dr", UNSET)

        ground_move = d.pop("ground_move", UNSET)

        ground_top_speed = d.pop("ground_top_speed", UNSET)

        air_move = d.pop("air_move", UNSET)

        air_top_speed = d.pop("air_top_speed", UNSET)

        water_move = d.pop("water_move", UNSET)

        water_top_speed = d.pop("water_top_speed", UNSET)

        duration_hours = d.pop("duration_hours", UNSET)

        cargo_lb = d.pop("cargo_lb", UNSET)

        hardpoints = d.pop("hardpoints", UNSET)

        gurps_4ev1_bounds = cls(
            cost_usd=cost_usd,
            dp_total=dp_total,
            points=points,
            weight_lb=weight_lb,
            sm=sm,
            st=st,
            arm_st=arm_st,
            dx=dx,
            ht=ht,
            dr=dr,
            ground_move=ground_move,
            ground_top_speed=ground_top_speed,
            air_move=air_move,
            air_top_speed=air_top_speed,
            water_move=water_move,
            water_top_speed=water_top_speed,
            duration_hours=duration_hours,
            cargo_lb=cargo_lb,
            hardpoints=hardpoints,
        )

        return gurps_4ev1_bounds
