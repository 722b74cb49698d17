from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1InstalledProgram")


@_attrs_define
class Gurps3EV1InstalledProgram:
    """A program in the brain.

    Attributes:
        name (str): The program.
        kind (str): `advantage`, `personality`, `skill` or `utility`.
        complexity (int): Its Complexity.
    """

    name: str
    kind: str
    complexity: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        kind = self.kind

        complexity = self.complexity

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "kind": kind,
                "complexity": complexity,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        kind = d.pop("kind")

        complexity = d.pop("complexity")

        gurps_3ev1_installed_program = cls(
            name=name,
            kind=kind,
            complexity=complexity,
        )

        gurps_3ev1_installed_program.additional_properties = d
        return gurps_3ev1_installed_program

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
