from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.star_frontiers_v1_example import StarFrontiersV1Example


T = TypeVar("T", bound="StarFrontiersV1Examples")


@_attrs_define
class StarFrontiersV1Examples:
    """Designs to start from.

    Attributes:
        examples (list[StarFrontiersV1Example]): The designs, every one of them legal.
    """

    examples: list[StarFrontiersV1Example]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        examples = []
        for examples_item_data in self.examples:
            examples_item = examples_item_data.to_dict()
            examples.append(examples_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "examples": examples,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.star_frontiers_v1_example import StarFrontiersV1Example  # noqa: PLC0415

        d = dict(src_dict)
        examples = []
        _examples = d.pop("examples")
        for examples_item_data in _examples:
            examples_item = StarFrontiersV1Example.from_dict(examples_item_data)

            examples.append(examples_item)

        star_frontiers_v1_examples = cls(
            examples=examples,
        )

        star_frontiers_v1_examples.additional_properties = d
        return star_frontiers_v1_examples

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
