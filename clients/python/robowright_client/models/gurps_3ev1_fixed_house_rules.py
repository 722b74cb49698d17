from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_arm_power import Gurps3EV1ArmPower, check_gurps_3ev1_arm_power
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1FixedHouseRules")


@_attrs_define
class Gurps3EV1FixedHouseRules:
    """Any part of a design. What is left out is free.

    Attributes:
        arm_power (Gurps3EV1ArmPower | Unset):
    """

    arm_power: Gurps3EV1ArmPower | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        arm_power: str | Unset = UNSET
        if not isinstance(self.arm_power, Unset):
            arm_power = self.arm_power

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if arm_power is not UNSET:
            field_dict["arm_power"] = arm_power

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _arm_power = d.pop("arm_power", UNSET)
        arm_power: Gurps3EV1ArmPower | Unset
        if isinstance(_arm_power, Unset):
            arm_power = UNSET
        else:
            arm_power = check_gurps_3ev1_arm_power(_arm_power)

        gurps_3ev1_fixed_house_rules = cls(
            arm_power=arm_power,
        )

        return gurps_3ev1_fixed_house_rules
