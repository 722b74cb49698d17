from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.gurps_4ev1_modifier import Gurps4EV1Modifier


T = TypeVar("T", bound="Gurps4EV1Grant")


@_attrs_define
class Gurps4EV1Grant:
    """A trait that the template or a feature gives.

    Attributes:
        trait (str): Its id in one of the two tables of trait prices.
        levels (int): Its levels for each level of the feature; with `at`, its levels in all.
        modifiers (list[Gurps4EV1Modifier]): Its enhancements and limitations.
        at (int | None): The one level of the feature that gives it, if any.
        detail (None | str): What it is for.
    """

    trait: str
    levels: int
    modifiers: list[Gurps4EV1Modifier]
    at: int | None
    detail: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        trait = self.trait

        levels = self.levels

        modifiers = []
        for modifiers_item_data in self.modifiers:
            modifiers_item = modifiers_item_data.to_dict()
            modifiers.append(modifiers_item)

        at: int | None
        at = self.at

        detail: None | str
        detail = self.detail

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "trait": trait,
                "levels": levels,
                "modifiers": modifiers,
                "at": at,
                "detail": detail,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_4ev1_modifier import Gurps4EV1Modifier  # noqa: PLC0415

        d = dict(src_dict)
        trait = d.pop("trait")

        levels = d.pop("levels")

        modifiers = []
        _modifiers = d.pop("modifiers")
        for modifiers_item_data in _modifiers:
            modifiers_item = Gurps4EV1Modifier.from_dict(modifiers_item_data)

            modifiers.append(modifiers_item)

        def _parse_at(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        at = _parse_at(d.pop("at"))

        def _parse_detail(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        detail = _parse_detail(d.pop("detail"))

        gurps_4ev1_grant = cls(
            trait=trait,
            levels=levels,
            modifiers=modifiers,
            at=at,
            detail=detail,
        )

        gurps_4ev1_grant.additional_properties = d
        return gurps_4ev1_grant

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
