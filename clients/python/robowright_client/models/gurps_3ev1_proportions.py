from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1Proportions")


@_attrs_define
class Gurps3EV1Proportions:
    """The volume of each body part, within the human range.

    Attributes:
        torso (float | Unset): Cubic feet. Default: 1.5.
        head (float | Unset): Cubic feet. Default: 0.25.
        arm (float | Unset): Cubic feet, each. Default: 0.12.
        leg (float | Unset): Cubic feet, each. Default: 0.5.
    """

    torso: float | Unset = 1.5
    head: float | Unset = 0.25
    arm: float | Unset = 0.12
    leg: float | Unset = 0.5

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

        gurps_3ev1_proportions = cls(
            torso=torso,
            head=head,
            arm=arm,
            leg=leg,
        )

        return gurps_3ev1_proportions
