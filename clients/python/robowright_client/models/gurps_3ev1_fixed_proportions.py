from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1FixedProportions")


@_attrs_define
class Gurps3EV1FixedProportions:
    """Any part of a design. What is left out is free.

    Attributes:
        torso (float | Unset): Cubic feet.
        head (float | Unset): Cubic feet.
        arm (float | Unset): Cubic feet, each.
        leg (float | Unset): Cubic feet, each.
    """

    torso: float | Unset = UNSET
    head: float | Unset = UNSET
    arm: float | Unset = UNSET
    leg: float | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        torso = self.torso

        head = self.head

        arm = self.arm

        leg = self.leg

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if torso is not UNSET:
            field_dict["torso"] = torso
        if head is not UNSET:
            field_dict["head"] = head
        if arm is not UNSET:
            field_dict["arm"] = arm
        if leg is not UNSET:
            field_dict["leg"] = leg

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        torso = d.pop("torso", UNSET)

        head = d.pop("head", UNSET)

        arm = d.pop("arm", UNSET)

        leg = d.pop("leg", UNSET)

        gurps_3ev1_fixed_proportions = cls(
            torso=torso,
            head=head,
            arm=arm,
            leg=leg,
        )

        return gurps_3ev1_fixed_proportions
