from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps4EV1ModeRow")


@_attrs_define
class Gurps4EV1ModeRow:
    """A way of moving.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        free_move (int): The Move that costs no points.
        points_per_yard (int): Character points for each yard above or below that.
    """

    id: str
    label: str
    free_move: int
    points_per_yard: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        free_move = self.free_move

        points_per_yard = self.points_per_yard

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "free_move": free_move,
                "points_per_yard": points_per_yard,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        free_move = d.pop("free_move")

        points_per_yard = d.pop("points_per_yard")

        gurps_4ev1_mode_row = cls(
            id=id,
            label=label,
            free_move=free_move,
            points_per_yard=points_per_yard,
        )

        gurps_4ev1_mode_row.additional_properties = d
        return gurps_4ev1_mode_row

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
