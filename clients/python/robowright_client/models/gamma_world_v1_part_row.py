from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gamma_world_v1_role import GammaWorldV1Role, check_gamma_world_v1_role
from ..types import UNSET, Unset

T = TypeVar("T", bound="GammaWorldV1PartRow")


@_attrs_define
class GammaWorldV1PartRow:
    """A part that can replace flesh.

    Attributes:
        low (int): The lowest d100 roll that gives this row.
        high (int): The highest d100 roll that gives it.
        id (str): What a design calls it. A row called `none` gives nothing.
        label (str): What a reader calls it.
        effect (str | Unset): What it does in play. Default: ''.
        suits (list[GammaWorldV1Role] | Unset): The roles of the NPCbots that it is rolled for. Empty suits all.
        borgs (bool | Unset): Whether it is rolled for cyborgs and ultraborgs. Default: True.
        bionic_percent (int | Unset): How much of a PCbot's body it makes bionic. Default: 0.
    """

    low: int
    high: int
    id: str
    label: str
    effect: str | Unset = ""
    suits: list[GammaWorldV1Role] | Unset = UNSET
    borgs: bool | Unset = True
    bionic_percent: int | Unset = 0

    def to_dict(self) -> dict[str, Any]:
        low = self.low

        high = self.high

        id = self.id

        label = self.label

        effect = self.effect

        suits: list[str] | Unset = UNSET
        if not isinstance(self.suits, Unset):
            suits = []
            for suits_item_data in self.suits:
                suits_item: str = suits_item_data
                suits.append(suits_item)

        borgs = self.borgs

        bionic_percent = self.bionic_percent

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "low": low,
                "high": high,
                "id": id,
                "label": label,
            }
        )
        if effect is not UNSET:
            field_dict["effect"] = effect
        if suits is not UNSET:
            field_dict["suits"] = suits
        if borgs is not UNSET:
            field_dict["borgs"] = borgs
        if bionic_percent is not UNSET:
            field_dict["bionic_percent"] = bionic_percent

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        low = d.pop("low")

        high = d.pop("high")

        id = d.pop("id")

        label = d.pop("label")

        effect = d.pop("effect", UNSET)

        _suits = d.pop("suits", UNSET)
        suits: list[GammaWorldV1Role] | Unset = UNSET
        if _suits is not UNSET:
            suits = []
            for suits_item_data in _suits:
                suits_item = check_gamma_world_v1_role(suits_item_data)

                suits.append(suits_item)

        borgs = d.pop("borgs", UNSET)

        bionic_percent = d.pop("bionic_percent", UNSET)

        gamma_world_v1_part_row = cls(
            low=low,
            high=high,
            id=id,
            label=label,
            effect=effect,
            suits=suits,
            borgs=borgs,
            bionic_percent=bionic_percent,
        )

        return gamma_world_v1_part_row
