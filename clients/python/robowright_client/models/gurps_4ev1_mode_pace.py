from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gurps_4ev1_pace import Gurps4EV1Pace


T = TypeVar("T", bound="Gurps4EV1ModePace")


@_attrs_define
class Gurps4EV1ModePace:
    """How fast a robot goes in one mode, in yards a second.

    Attributes:
        move (int): Its Move, which is also its acceleration.
        top_speed (int): The fastest that it can go.
        afterburner (Gurps4EV1Pace | Unset): How fast a robot goes, in yards a second.
    """

    move: int
    top_speed: int
    afterburner: Gurps4EV1Pace | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        move = self.move

        top_speed = self.top_speed

        afterburner: dict[str, Any] | Unset = UNSET
        if not isinstance(self.afterburner, Unset):
            afterburner = self.afterburner.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "move": move,
                "top_speed": top_speed,
            }
        )
        if afterburner is not UNSET:
            field_dict["afterburner"] = afterburner

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_4ev1_pace import Gurps4EV1Pace  # noqa: PLC0415

        d = dict(src_dict)
        move = d.pop("move")

        top_speed = d.pop("top_speed")

        _afterburner = d.pop("afterburner", UNSET)
        afterburner: Gurps4EV1Pace | Unset
        if isinstance(_afterburner, Unset):
            afterburner = UNSET
        else:
            afterburner = Gurps4EV1Pace.from_dict(_afterburner)

        gurps_4ev1_mode_pace = cls(
            move=move,
            top_speed=top_speed,
            afterburner=afterburner,
        )

        gurps_4ev1_mode_pace.additional_properties = d
        return gurps_4ev1_mode_pace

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
