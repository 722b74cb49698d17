from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gurps_4ev1_mode_pace import Gurps4EV1ModePace


T = TypeVar("T", bound="Gurps4EV1Movement")


@_attrs_define
class Gurps4EV1Movement:
    """The modes that a robot has. The others are left out.

    Attributes:
        ground (Gurps4EV1ModePace | Unset): How fast a robot goes in one mode, in yards a second.
        air (Gurps4EV1ModePace | Unset): How fast a robot goes in one mode, in yards a second.
        water (Gurps4EV1ModePace | Unset): How fast a robot goes in one mode, in yards a second.
    """

    ground: Gurps4EV1ModePace | Unset = UNSET
    air: Gurps4EV1ModePace | Unset = UNSET
    water: Gurps4EV1ModePace | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        ground: dict[str, Any] | Unset = UNSET
        if not isinstance(self.ground, Unset):
            ground = self.ground.to_dict()

        air: dict[str, Any] | Unset = UNSET
        if not isinstance(self.air, Unset):
            air = self.air.to_dict()

        water: dict[str, Any] | Unset = UNSET
        if not isinstance(self.water, Unset):
            water = self.water.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update({})
        if ground is not UNSET:
            field_dict["ground"] = ground
        if air is not UNSET:
            field_dict["air"] = air
        if water is not UNSET:
            field_dict["water"] = water

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_4ev1_mode_pace import Gurps4EV1ModePace  # noqa: PLC0415

        d = dict(src_dict)
        _ground = d.pop("ground", UNSET)
        ground: Gurps4EV1ModePace | Unset
        if isinstance(_ground, Unset):
            ground = UNSET
        else:
            ground = Gurps4EV1ModePace.from_dict(_ground)

        _air = d.pop("air", UNSET)
        air: Gurps4EV1ModePace | Unset
        if isinstance(_air, Unset):
            air = UNSET
        else:
            air = Gurps4EV1ModePace.from_dict(_air)

        _water = d.pop("water", UNSET)
        water: Gurps4EV1ModePace | Unset
        if isinstance(_water, Unset):
            water = UNSET
        else:
            water = Gurps4EV1ModePace.from_dict(_water)

        gurps_4ev1_movement = cls(
            ground=ground,
            air=air,
            water=water,
        )

        gurps_4ev1_movement.additional_properties = d
        return gurps_4ev1_movement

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
