from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.d20_future_v1_part_kind import D20FutureV1PartKind, check_d20_future_v1_part_kind
from ..models.d20_future_v1_restriction import D20FutureV1Restriction, check_d20_future_v1_restriction

T = TypeVar("T", bound="D20FutureV1Part")


@_attrs_define
class D20FutureV1Part:
    """One thing that is bought.

    Attributes:
        kind (D20FutureV1PartKind):
        label (str): What it is.
        purchase_dc (int): The DC to buy it or its materials.
        restriction (D20FutureV1Restriction):
        to_build (None | str): The check and time to make it from scratch.
    """

    kind: D20FutureV1PartKind
    label: str
    purchase_dc: int
    restriction: D20FutureV1Restriction
    to_build: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        kind: str = self.kind

        label = self.label

        purchase_dc = self.purchase_dc

        restriction: str = self.restriction

        to_build: None | str
        to_build = self.to_build

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "kind": kind,
                "label": label,
                "purchase_dc": purchase_dc,
                "restriction": restriction,
                "to_build": to_build,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        kind = check_d20_future_v1_part_kind(d.pop("kind"))

        label = d.pop("label")

        purchase_dc = d.pop("purchase_dc")

        restriction = check_d20_future_v1_restriction(d.pop("restriction"))

        def _parse_to_build(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        to_build = _parse_to_build(d.pop("to_build"))

        d20_future_v1_part = cls(
            kind=kind,
            label=label,
            purchase_dc=purchase_dc,
            restriction=restriction,
            to_build=to_build,
        )

        d20_future_v1_part.additional_properties = d
        return d20_future_v1_part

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
