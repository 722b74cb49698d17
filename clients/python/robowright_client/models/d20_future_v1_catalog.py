from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.d20_future_v1_tables import D20FutureV1Tables
    from ..models.design_field import DesignField


T = TypeVar("T", bound="D20FutureV1Catalog")


@_attrs_define
class D20FutureV1Catalog:
    """Every table and option of the ruleset.

    Attributes:
        tables (D20FutureV1Tables): The ruleset's tables, by id.
        fields (list[DesignField]): The fields of a design, with their labels and limits.
    """

    tables: D20FutureV1Tables
    fields: list[DesignField]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        tables = self.tables.to_dict()

        fields = []
        for fields_item_data in self.fields:
            fields_item = fields_item_data.to_dict()
            fields.append(fields_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "tables": tables,
                "fields": fields,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_tables import D20FutureV1Tables  # noqa: PLC0415
        from ..models.design_field import DesignField  # noqa: PLC0415

        d = dict(src_dict)
        tables = D20FutureV1Tables.from_dict(d.pop("tables"))

        fields = []
        _fields = d.pop("fields")
        for fields_item_data in _fields:
            fields_item = DesignField.from_dict(fields_item_data)

            fields.append(fields_item)

        d20_future_v1_catalog = cls(
            tables=tables,
            fields=fields,
        )

        d20_future_v1_catalog.additional_properties = d
        return d20_future_v1_catalog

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
