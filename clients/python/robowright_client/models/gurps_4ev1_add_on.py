from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_4ev1_mount import Gurps4EV1Mount, check_gurps_4ev1_mount
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps4EV1AddOn")


@_attrs_define
class Gurps4EV1AddOn:
    """Equipment from another book, such as a weapon or a better computer.

    Attributes:
        name (str): What it is.
        mount (Gurps4EV1Mount | Unset):
        weight_lb (float | Unset): In pounds. Default: 0.0.
        cost_usd (float | Unset): In dollars. Default: 0.0.
        active_sensor (bool | Unset): Whether it is a radar, sonar or the like, which must go on a hardpoint. Default:
            False.
    """

    name: str
    mount: Gurps4EV1Mount | Unset = UNSET
    weight_lb: float | Unset = 0.0
    cost_usd: float | Unset = 0.0
    active_sensor: bool | Unset = False

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        mount: str | Unset = UNSET
        if not isinstance(self.mount, Unset):
            mount = self.mount

        weight_lb = self.weight_lb

        cost_usd = self.cost_usd

        active_sensor = self.active_sensor

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
            }
        )
        if mount is not UNSET:
            field_dict["mount"] = mount
        if weight_lb is not UNSET:
            field_dict["weight_lb"] = weight_lb
        if cost_usd is not UNSET:
            field_dict["cost_usd"] = cost_usd
        if active_sensor is not UNSET:
            field_dict["active_sensor"] = active_sensor

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        _mount = d.pop("mount", UNSET)
        mount: Gurps4EV1Mount | Unset
        if isinstance(_mount, Unset):
            mount = UNSET
        else:
            mount = check_gurps_4ev1_mount(_mount)

        weight_lb = d.pop("weight_lb", UNSET)

        cost_usd = d.pop("cost_usd", UNSET)

        active_sensor = d.pop("active_sensor", UNSET)

        gurps_4ev1_add_on = cls(
            name=name,
            mount=mount,
            weight_lb=weight_lb,
            cost_usd=cost_usd,
            active_sensor=active_sensor,
        )

        return gurps_4ev1_add_on
