from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1BrainRow")


@_attrs_define
class Gurps3EV1BrainRow:
    """A type of brain.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        below_tl (int): Complexity is the TL less this.
        power_kw (float): The power that it draws.
        can_be_sentient (bool): Whether it can be sentient, at TL10 and above.
    """

    id: str
    label: str
    below_tl: int
    power_kw: float
    can_be_sentient: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        below_tl = self.below_tl

        power_kw = self.power_kw

        can_be_sentient = self.can_be_sentient

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "below_tl": below_tl,
                "power_kw": power_kw,
                "can_be_sentient": can_be_sentient,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        below_tl = d.pop("below_tl")

        power_kw = d.pop("power_kw")

        can_be_sentient = d.pop("can_be_sentient")

        gurps_3ev1_brain_row = cls(
            id=id,
            label=label,
            below_tl=below_tl,
            power_kw=power_kw,
            can_be_sentient=can_be_sentient,
        )

        gurps_3ev1_brain_row.additional_properties = d
        return gurps_3ev1_brain_row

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
