from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.gamma_world_v1_feature import GammaWorldV1Feature


T = TypeVar("T", bound="GammaWorldV1Standing")


@_attrs_define
class GammaWorldV1Standing:
    """What a PCbot is, and what it may become.

    Attributes:
        rogue (bool): Whether it is no borg, and so hunted for a bounty.
        property_ (bool): Whether most societies count it as a possession.
        remembers_past (bool): Whether it knows who it was.
        gains_ranks (bool): Whether it can rise in experience rank.
        tech_level (None | str): Where a borg starts; null for a rogue.
        physical_mutations (list[GammaWorldV1Feature]): Those that it keeps.
        dropped_mutations (list[str]): Those that it loses.
        mental_mutations (list[str]): All of the base character's.
    """

    rogue: bool
    property_: bool
    remembers_past: bool
    gains_ranks: bool
    tech_level: None | str
    physical_mutations: list[GammaWorldV1Feature]
    dropped_mutations: list[str]
    mental_mutations: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        rogue = self.rogue

        property_ = self.property_

        remembers_past = self.remembers_past

        gains_ranks = self.gains_ranks

        tech_level: None | str
        tech_level = self.tech_level

        physical_mutations = []
        for physical_mutations_item_data in self.physical_mutations:
            physical_mutations_item = physical_mutations_item_data.to_dict()
            physical_mutations.append(physical_mutations_item)

        dropped_mutations = self.dropped_mutations

        mental_mutations = self.mental_mutations

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "rogue": rogue,
                "property": property_,
                "remembers_past": remembers_past,
                "gains_ranks": gains_ranks,
                "tech_level": tech_level,
                "physical_mutations": physical_mutations,
                "dropped_mutations": dropped_mutations,
                "mental_mutations": mental_mutations,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gamma_world_v1_feature import GammaWorldV1Feature  # noqa: PLC0415

        d = dict(src_dict)
        rogue = d.pop("rogue")

        property_ = d.pop("property")

        remembers_past = d.pop("remembers_past")

        gains_ranks = d.pop("gains_ranks")

        def _parse_tech_level(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        tech_level = _parse_tech_level(d.pop("tech_level"))

        physical_mutations = []
        _physical_mutations = d.pop("physical_mutations")
        for physical_mutations_item_data in _physical_mutations:
            physical_mutations_item = GammaWorldV1Feature.from_dict(physical_mutations_item_data)

            physical_mutations.append(physical_mutations_item)

        dropped_mutations = cast(list[str], d.pop("dropped_mutations"))

        mental_mutations = cast(list[str], d.pop("mental_mutations"))

        gamma_world_v1_standing = cls(
            rogue=rogue,
            property_=property_,
            remembers_past=remembers_past,
            gains_ranks=gains_ranks,
            tech_level=tech_level,
            physical_mutations=physical_mutations,
            dropped_mutations=dropped_mutations,
            mental_mutations=mental_mutations,
        )

        gamma_world_v1_standing.additional_properties = d
        return gamma_world_v1_standing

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
