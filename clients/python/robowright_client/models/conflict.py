from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.clash import Clash
    from ..models.finding import Finding


T = TypeVar("T", bound="Conflict")


@_attrs_define
class Conflict:
    """Why there are no results.

    Attributes:
        message (str): What can't be done, and what can.
        bounds (list[Clash]): The fewest bounds that clash. Empty if `fixed` is itself illegal.
        violations (list[Finding]): The rules that `fixed` breaks, if it is illegal.
        proven (bool): Whether it is certain that these bounds clash, that no fewer do, and that no robot comes nearer.
            False if the search ran out of steps.
    """

    message: str
    bounds: list[Clash]
    violations: list[Finding]
    proven: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        message = self.message

        bounds = []
        for bounds_item_data in self.bounds:
            bounds_item = bounds_item_data.to_dict()
            bounds.append(bounds_item)

        violations = []
        for violations_item_data in self.violations:
            violations_item = violations_item_data.to_dict()
            violations.append(violations_item)

        proven = self.proven

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "message": message,
                "bounds": bounds,
                "violations": violations,
                "proven": proven,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.clash import Clash  # noqa: PLC0415
        from ..models.finding import Finding  # noqa: PLC0415

        d = dict(src_dict)
        message = d.pop("message")

        bounds = []
        _bounds = d.pop("bounds")
        for bounds_item_data in _bounds:
            bounds_item = Clash.from_dict(bounds_item_data)

            bounds.append(bounds_item)

        violations = []
        _violations = d.pop("violations")
        for violations_item_data in _violations:
            violations_item = Finding.from_dict(violations_item_data)

            violations.append(violations_item)

        proven = d.pop("proven")

        conflict = cls(
            message=message,
            bounds=bounds,
            violations=violations,
            proven=proven,
        )

        conflict.additional_properties = d
        return conflict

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
