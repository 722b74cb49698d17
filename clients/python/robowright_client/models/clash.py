from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.bound_side import BoundSide, check_bound_side

T = TypeVar("T", bound="Clash")


@_attrs_define
class Clash:
    """A bound that can't be met along with the others in its conflict.

    Attributes:
        figure (str): The figure that is bounded.
        bound (BoundSide):
        asked (float): The bound; 1 for true and 0 for false.
        nearest (float | None): The nearest that a robot was found to come while it meets the conflict's other bounds.
            Null if none was found, or if its figure has no limit.
    """

    figure: str
    bound: BoundSide
    asked: float
    nearest: float | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        figure = self.figure

        bound: str = self.bound

        asked = self.asked

        nearest: float | None
        nearest = self.nearest

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "figure": figure,
                "bound": bound,
                "asked": asked,
                "nearest": nearest,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        figure = d.pop("figure")

        bound = check_bound_side(d.pop("bound"))

        asked = d.pop("asked")

        def _parse_nearest(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        nearest = _parse_nearest(d.pop("nearest"))

        clash = cls(
            figure=figure,
            bound=bound,
            asked=asked,
            nearest=nearest,
        )

        clash.additional_properties = d
        return clash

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
