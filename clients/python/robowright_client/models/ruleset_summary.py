from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RulesetSummary")


@_attrs_define
class RulesetSummary:
    """One version of one game's rules.

    Attributes:
        id (str): The ruleset's name in URLs.
        version (str): Its version. What a version returns keeps its meaning.
        revision (int): Goes up when a slip against the text is mended.
        path (str): Where its operations are.
        title (str): What it is called.
        description (str): What it builds.
        credit (str): Whose rules they are.
        operations (list[str]): What can be posted to it, under its path.
        export_formats (list[str]): The formats under `export/`.
    """

    id: str
    version: str
    revision: int
    path: str
    title: str
    description: str
    credit: str
    operations: list[str]
    export_formats: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        version = self.version

        revision = self.revision

        path = self.path

        title = self.title

        description = self.description

        credit = self.credit

        operations = self.operations

        export_formats = self.export_formats

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "version": version,
                "revision": revision,
                "path": path,
                "title": title,
                "description": description,
                "credit": credit,
                "operations": operations,
                "export_formats": export_formats,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        version = d.pop("version")

        revision = d.pop("revision")

        path = d.pop("path")

        title = d.pop("title")

        description = d.pop("description")

        credit = d.pop("credit")

        operations = cast(list[str], d.pop("operations"))

        export_formats = cast(list[str], d.pop("export_formats"))

        ruleset_summary = cls(
            id=id,
            version=version,
            revision=revision,
            path=path,
            title=title,
            description=description,
            credit=credit,
            operations=operations,
            export_formats=export_formats,
        )

        ruleset_summary.additional_properties = d
        return ruleset_summary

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
