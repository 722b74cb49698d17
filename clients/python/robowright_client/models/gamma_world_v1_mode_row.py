from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gamma_world_v1_mode import GammaWorldV1Mode, check_gamma_world_v1_mode
from ..types import UNSET, Unset

T = TypeVar("T", bound="GammaWorldV1ModeRow")


@_attrs_define
class GammaWorldV1ModeRow:
    """The state that a robot is met in.

    Attributes:
        low (int): The lowest d100 roll that gives this row.
        high (int): The highest d100 roll that gives it.
        mode (GammaWorldV1Mode):
        effect (str | Unset): What it does in play. Default: ''.
    """

    low: int
    high: int
    mode: GammaWorldV1Mode
    effect: str | Unset = ""

    def to_dict(self) -> dict[str, Any]:
        low = self.low

        high = self.high

        mode: str = self.mode

        effect = self.effect

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "low": low,
                "high": high,
                "mode": mode,
            }
        )
        if effect is not UNSET:
            field_dict["effect"] = effect

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        low = d.pop("low")

        high = d.pop("high")

        mode = check_gamma_world_v1_mode(d.pop("mode"))

        effect = d.pop("effect", UNSET)

        gamma_world_v1_mode_row = cls(
            low=low,
            high=high,
            mode=mode,
            effect=effect,
        )

        return gamma_world_v1_mode_row
