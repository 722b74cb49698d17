from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps4EV1DamageRow")


@_attrs_define
class Gurps4EV1DamageRow:
    """The damage of each ST in the progression.

    Attributes:
        st (int): Strength.
        thrust_dice (int): The dice of a thrust.
        thrust_adds (int): What is added to them.
        swing_dice (int): The dice of a swing.
        swing_adds (int): What is added to them.
    """

    st: int
    thrust_dice: int
    thrust_adds: int
    swing_dice: int
    swing_adds: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        st = self.st

        thrust_dice = self.thrust_dice

        thrust_adds = self.thrust_adds

        swing_dice = self.swing_dice

        swing_adds = self.swing_adds

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "st": st,
                "thrust_dice": thrust_dice,
                "thrust_adds": thrust_adds,
                "swing_dice": swing_dice,
                "swing_adds": swing_adds,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        st = d.pop("st")

        thrust_dice = d.pop("thrust_dice")

        thrust_adds = d.pop("thrust_adds")

        swing_dice = d.pop("swing_dice")

        swing_adds = d.pop("swing_adds")

        gurps_4ev1_damage_row = cls(
            st=st,
            thrust_dice=thrust_dice,
            thrust_adds=thrust_adds,
            swing_dice=swing_dice,
            swing_adds=swing_adds,
        )

        gurps_4ev1_damage_row.additional_properties = d
        return gurps_4ev1_damage_row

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
