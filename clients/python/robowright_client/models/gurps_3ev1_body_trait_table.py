from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.origin import Origin, check_origin

if TYPE_CHECKING:
    from ..models.gurps_3ev1_body_trait_row import Gurps3EV1BodyTraitRow


T = TypeVar("T", bound="Gurps3EV1BodyTraitTable")


@_attrs_define
class Gurps3EV1BodyTraitTable:
    """One table of the rules.

    Attributes:
        title (str): What the table is called.
        rule (str): Where the rules use it.
        origin (Origin):
        source (None | str): The work that it is from, or why it is ours.
        rows (list[Gurps3EV1BodyTraitRow]): Its rows.
    """

    title: str
    rule: str
    origin: Origin
    source: None | str
    rows: list[Gurps3EV1BodyTraitRow]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        title = self.title

        rule = self.rule

        origin: str = self.origin

        source: None | str
        source = self.source

        rows = []
        for rows_item_data in self.rows:
            rows_item = rows_item_data.to_dict()
            rows.append(rows_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "title": title,
                "rule": rule,
                "origin": origin,
                "source": source,
                "rows": rows,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_3ev1_body_trait_row import Gurps3EV1BodyTraitRow  # noqa: PLC0415

        d = dict(src_dict)
        title = d.pop("title")

        rule = d.pop("rule")

        origin = check_origin(d.pop("origin"))

        def _parse_source(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        source = _parse_source(d.pop("source"))

        rows = []
        _rows = d.pop("rows")
        for rows_item_data in _rows:
            rows_item = Gurps3EV1BodyTraitRow.from_dict(rows_item_data)

            rows.append(rows_item)

        gurps_3ev1_body_trait_table = cls(
            title=title,
            rule=rule,
            origin=origin,
            source=source,
            rows=rows,
        )

        gurps_3ev1_body_trait_table.additional_properties = d
        return gurps_3ev1_body_trait_table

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
