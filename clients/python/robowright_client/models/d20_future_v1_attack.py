from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.d20_future_v1_attack_means import D20FutureV1AttackMeans, check_d20_future_v1_attack_means

T = TypeVar("T", bound="D20FutureV1Attack")


@_attrs_define
class D20FutureV1Attack:
    """One way to attack.

    Attributes:
        label (str): What it attacks with.
        means (D20FutureV1AttackMeans):
        ranged (bool): False for a melee attack.
        bonus (int): As its only or primary attack.
        damage (str): With its Strength.
    """

    label: str
    means: D20FutureV1AttackMeans
    ranged: bool
    bonus: int
    damage: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        label = self.label

        means: str = self.means

        ranged = self.ranged

        bonus = self.bonus

        damage = self.damage

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "label": label,
                "means": means,
                "ranged": ranged,
                "bonus": bonus,
                "damage": damage,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        label = d.pop("label")

        means = check_d20_future_v1_attack_means(d.pop("means"))

        ranged = d.pop("ranged")

        bonus = d.pop("bonus")

        damage = d.pop("damage")

        d20_future_v1_attack = cls(
            label=label,
            means=means,
            ranged=ranged,
            bonus=bonus,
            damage=damage,
        )

        d20_future_v1_attack.additional_properties = d
        return d20_future_v1_attack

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
