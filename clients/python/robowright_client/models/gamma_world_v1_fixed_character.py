from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.gamma_world_v1_stock import GammaWorldV1Stock, check_gamma_world_v1_stock
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gamma_world_v1_mutation import GammaWorldV1Mutation


T = TypeVar("T", bound="GammaWorldV1FixedCharacter")


@_attrs_define
class GammaWorldV1FixedCharacter:
    """Any part of a design. What is left out is free.

    Attributes:
        kind (GammaWorldV1Stock | Unset):
        physical_mutations (list[GammaWorldV1Mutation] | Unset): Only the first two simple body changes are kept.
        mental_mutations (list[str] | Unset): All are kept.
    """

    kind: GammaWorldV1Stock | Unset = UNSET
    physical_mutations: list[GammaWorldV1Mutation] | Unset = UNSET
    mental_mutations: list[str] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        kind: str | Unset = UNSET
        if not isinstance(self.kind, Unset):
            kind = self.kind

        physical_mutations: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.physical_mutations, Unset):
            physical_mutations = []
            for physical_mutations_item_data in self.physical_mutations:
                physical_mutations_item = physical_mutations_item_data.to_dict()
                physical_mutations.append(physical_mutations_item)

        mental_mutations: list[str] | Unset = UNSET
        if not isinstance(self.mental_mutations, Unset):
            mental_mutations = self.mental_mutations

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if kind is not UNSET:
            field_dict["kind"] = kind
        if physical_mutations is not UNSET:
            field_dict["physical_mutations"] = physical_mutations
        if mental_mutations is not UNSET:
            field_dict["mental_mutations"] = mental_mutations

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gamma_world_v1_mutation import GammaWorldV1Mutation  # noqa: PLC0415

        d = dict(src_dict)
        _kind = d.pop("kind", UNSET)
        kind: GammaWorldV1Stock | Unset
        if isinstance(_kind, Unset):
            kind = UNSET
        else:
            kind = check_gamma_world_v1_stock(_kind)

        _physical_mutations = d.pop("physical_mutations", UNSET)
        physical_mutations: list[GammaWorldV1Mutation] | Unset = UNSET
        if _physical_mutations is not UNSET:
            physical_mutations = []
            for physical_mutations_item_data in _physical_mutations:
                physical_mutations_item = GammaWorldV1Mutation.from_dict(physical_mutations_item_data)

                physical_mutations.append(physical_mutations_item)

        mental_mutations = cast(list[str], d.pop("mental_mutations", UNSET))

        gamma_world_v1_fixed_character = cls(
            kind=kind,
            physical_mutations=physical_mutations,
            mental_mutations=mental_mutations,
        )

        return gamma_world_v1_fixed_character
