from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.gurps_3ev1_body_part import Gurps3EV1BodyPart, check_gurps_3ev1_body_part

if TYPE_CHECKING:
    from ..models.ledger import Ledger


T = TypeVar("T", bound="Gurps3EV1Compartment")


@_attrs_define
class Gurps3EV1Compartment:
    """A part of the body, and what is in it.

    Attributes:
        location (Gurps3EV1BodyPart):
        volume_cf (float): Its size.
        used_cf (Ledger): A total, and the lines that add up to it.
        free_cf (float): What is left; negative if overfull.
    """

    location: Gurps3EV1BodyPart
    volume_cf: float
    used_cf: Ledger
    free_cf: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        location: str = self.location

        volume_cf = self.volume_cf

        used_cf = self.used_cf.to_dict()

        free_cf = self.free_cf

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "location": location,
                "volume_cf": volume_cf,
                "used_cf": used_cf,
                "free_cf": free_cf,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.ledger import Ledger  # noqa: PLC0415

        d = dict(src_dict)
        location = check_gurps_3ev1_body_part(d.pop("location"))

        volume_cf = d.pop("volume_cf")

        used_cf = Ledger.from_dict(d.pop("used_cf"))

        free_cf = d.pop("free_cf")

        gurps_3ev1_compartment = cls(
            location=location,
            volume_cf=volume_cf,
            used_cf=used_cf,
            free_cf=free_cf,
        )

        gurps_3ev1_compartment.additional_properties = d
        return gurps_3ev1_compartment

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
