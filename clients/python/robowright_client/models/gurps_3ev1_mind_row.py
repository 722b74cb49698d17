from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1MindRow")


@_attrs_define
class Gurps3EV1MindRow:
    """How far a brain thinks for itself.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        iq_bonus (int): Added to IQ.
        learns (bool): Whether it is a neural net or better.
    """

    id: str
    label: str
    iq_bonus: int
    learns: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        iq_bonus = self.iq_bonus

        learns = self.learns

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "iq_bonus": iq_bonus,
                "learns": learns,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        iq_bonus = d.pop("iq_bonus")

        learns = d.pop("learns")

        gurps_3ev1_mind_row = cls(
            id=id,
            label=label,
            iq_bonus=iq_bonus,
            learns=learns,
        )

        gurps_3ev1_mind_row.additional_properties = d
        return gurps_3ev1_mind_row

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
