from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.option import Option


T = TypeVar("T", bound="DesignField")


@_attrs_define
class DesignField:
    """One choice that a design makes.

    Attributes:
        pointer (str): Where it is in a design; `*` stands for any item of a list.
        label (str): What the book calls it.
        description (str): What it does.
        default (bool | float | None | str): Its value when it is left out.
        minimum (float | None): The least that a number may be.
        maximum (float | None): The most that a number may be.
        max_length (int | None): The longest that a list or a text may be.
        options (list[Option]): The ids that it takes, if it takes ids.
        suggestions (list[Option]): Ids to offer, for a text that takes others too.
    """

    pointer: str
    label: str
    description: str
    default: bool | float | None | str
    minimum: float | None
    maximum: float | None
    max_length: int | None
    options: list[Option]
    suggestions: list[Option]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        pointer = self.pointer

        label = self.label

        description = self.description

        default: bool | float | None | str
        default = self.default

        minimum: float | None
        minimum = self.minimum

        maximum: float | None
        maximum = self.maximum

        max_length: int | None
        max_length = self.max_length

        options = []
        for options_item_data in self.options:
            options_item = options_item_data.to_dict()
            options.append(options_item)

        suggestions = []
        for suggestions_item_data in self.suggestions:
            suggestions_item = suggestions_item_data.to_dict()
            suggestions.append(suggestions_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "pointer": pointer,
                "label": label,
                "description": description,
                "default": default,
                "minimum": minimum,
                "maximum": maximum,
                "max_length": max_length,
                "options": options,
                "suggestions": suggestions,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.option import Option  # noqa: PLC0415

        d = dict(src_dict)
        pointer = d.pop("pointer")

        label = d.pop("label")

        description = d.pop("description")

        def _parse_default(data: object) -> bool | float | None | str:
            if data is None:
                return data
            return cast(bool | float | None | str, data)

        default = _parse_default(d.pop("default"))

        def _parse_minimum(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        minimum = _parse_minimum(d.pop("minimum"))

        def _parse_maximum(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        maximum = _parse_maximum(d.pop("maximum"))

        def _parse_max_length(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        max_length = _parse_max_length(d.pop("max_length"))

        options = []
        _options = d.pop("options")
        for options_item_data in _options:
            options_item = Option.from_dict(options_item_data)

            options.append(options_item)

        suggestions = []
        _suggestions = d.pop("suggestions")
        for suggestions_item_data in _suggestions:
            suggestions_item = Option.from_dict(suggestions_item_data)

            suggestions.append(suggestions_item)

        design_field = cls(
            pointer=pointer,
            label=label,
            description=description,
            default=default,
            minimum=minimum,
            maximum=maximum,
            max_length=max_length,
            options=options,
            suggestions=suggestions,
        )

        design_field.additional_properties = d
        return design_field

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
