from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1HitPoints")


@_attrs_define
class Gurps3EV1HitPoints:
    """The hit points of each part.

    Attributes:
        torso (int): The body's, which are the second figure of HT.
        head (int): The head's.
        arm (int): Each arm's.
        leg (int): Each leg's.
    """

    torso: int
    head: int
    arm: int
    leg: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        torso = self.torso

        head = self.head

        arm = self.arm

        leg = self.leg

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "torso": torso,
                "head": head,
                "arm": arm,
                "leg": leg,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        torso = d.pop("torso")

        head = d.pop("head")

        arm = d.pop("arm")

        leg = d.pop("leg")

        gurps_3ev1_hit_points = cls(
            torso=torso,
            head=head,
            arm=arm,
            leg=leg,
        )

        gurps_3ev1_hit_points.additional_properties = d
        return gurps_3ev1_hit_points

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
