from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1Need")


@_attrs_define
class D20FutureV1Need:
    """One prerequisite of a feat or an advanced class.

    Attributes:
        any_of (list[str]): Ids of abilities, skills or feats, or `base_attack_bonus`.
        at_least (int): The score, ranks or bonus that one must reach; 1 for a feat.
    """

    any_of: list[str]
    at_least: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        any_of = self.any_of

        at_least = self.at_least

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "any_of": any_of,
                "at_least": at_least,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        any_of = cast(list[str], d.pop("any_of"))

        at_least = d.pop("at_least")

        d20_future_v1_need = cls(
            any_of=any_of,
            at_least=at_least,
        )

        d20_future_v1_need.additional_properties = d
        return d20_future_v1_need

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
