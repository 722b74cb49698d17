from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="Roll")


@_attrs_define
class Roll:
    """One throw of one or more dice.

    Attributes:
        purpose (str): What it was rolled for.
        dice (str): What was rolled, such as `3d6`.
        faces (list[int]): What each die showed.
        total (int): The sum of the faces.
        at_table (bool): Whether the request gave any of the faces.
        robot (int | Unset): Where several robots are made: the index of the one that it was for.
    """

    purpose: str
    dice: str
    faces: list[int]
    total: int
    at_table: bool
    robot: int | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        purpose = self.purpose

        dice = self.dice

        faces = self.faces

        total = self.total

        at_table = self.at_table

        robot = self.robot

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "purpose": purpose,
                "dice": dice,
                "faces": faces,
                "total": total,
                "at_table": at_table,
            }
        )
        if robot is not UNSET:
            field_dict["robot"] = robot

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        purpose = d.pop("purpose")

        dice = d.pop("dice")

        faces = cast(list[int], d.pop("faces"))

        total = d.pop("total")

        at_table = d.pop("at_table")

        robot = d.pop("robot", UNSET)

        roll = cls(
            purpose=purpose,
            dice=dice,
            faces=faces,
            total=total,
            at_table=at_table,
            robot=robot,
        )

        roll.additional_properties = d
        return roll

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
