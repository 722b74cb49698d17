from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="GammaWorldV1PartSet")


@_attrs_define
class GammaWorldV1PartSet:
    """Parts of one kind.

    Attributes:
        label (str): What it is called.
        effect (str): What it does in play.
        count (int): How many it has.
    """

    label: str
    effect: str
    count: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        label = self.label

        effect = self.effect

        count = self.count

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "label": label,
                "effect": effect,
                "count": count,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        label = d.pop("label")

        effect = d.pop("effect")

        count = d.pop("count")

        gamma_world_v1_part_set = cls(
            label=label,
            effect=effect,
            count=count,
        )

        gamma_world_v1_part_set.additional_properties = d
        return gamma_world_v1_part_set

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
