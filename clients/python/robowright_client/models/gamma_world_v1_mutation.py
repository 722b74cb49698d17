from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="GammaWorldV1Mutation")


@_attrs_define
class GammaWorldV1Mutation:
    """A physical mutation of the base character.

    Attributes:
        name (str): An id from the Body Change table, or any mutation from the core rules.
        simple_body_change (bool | Unset): Whether it is only a change of shape, such as more limbs or a new organ.
            Default: True.
    """

    name: str
    simple_body_change: bool | Unset = True

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        simple_body_change = self.simple_body_change

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
            }
        )
        if simple_body_change is not UNSET:
            field_dict["simple_body_change"] = simple_body_change

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        simple_body_change = d.pop("simple_body_change", UNSET)

        gamma_world_v1_mutation = cls(
            name=name,
            simple_body_change=simple_body_change,
        )

        return gamma_world_v1_mutation
