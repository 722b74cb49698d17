from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gamma_world_v1_robot_type import GammaWorldV1RobotType, check_gamma_world_v1_robot_type

T = TypeVar("T", bound="GammaWorldV1OriginalDesignRow")


@_attrs_define
class GammaWorldV1OriginalDesignRow:
    """What a robot was first built as.

    Attributes:
        low (int): The lowest d100 roll that gives this row.
        high (int): The highest d100 roll that gives it.
        type_ (GammaWorldV1RobotType):
        purpose (str): What it was built for.
    """

    low: int
    high: int
    type_: GammaWorldV1RobotType
    purpose: str

    def to_dict(self) -> dict[str, Any]:
        low = self.low

        high = self.high

        type_: str = self.type_

        purpose = self.purpose

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "low": low,
                "high": high,
                "type": type_,
                "purpose": purpose,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        low = d.pop("low")

        high = d.pop("high")

        type_ = check_gamma_world_v1_robot_type(d.pop("type"))

        purpose = d.pop("purpose")

        gamma_world_v1_original_design_row = cls(
            low=low,
            high=high,
            type_=type_,
            purpose=purpose,
        )

        return gamma_world_v1_original_design_row
