from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="StarFrontiersV1BodyRatingRow")


@_attrs_define
class StarFrontiersV1BodyRatingRow:
    """The cells of the BTS table that the text leaves blank.

    Attributes:
        bts (int): The Body Type Structure.
        power_use (int): Its Power Usage Rating.
        structural_points (int): The damage that wrecks it.
        limb_value (int): A rating of the limbs that it can drive.
        upgrades (int): How many refits it can take once it is built.
    """

    bts: int
    power_use: int
    structural_points: int
    limb_value: int
    upgrades: int

    def to_dict(self) -> dict[str, Any]:
        bts = self.bts

        power_use = self.power_use

        structural_points = self.structural_points

        limb_value = self.limb_value

        upgrades = self.upgrades

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "bts": bts,
                "power_use": power_use,
                "structural_points": structural_points,
                "limb_value": limb_value,
                "upgrades": upgrades,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        bts = d.pop("bts")

        power_use = d.pop("power_use")

        structural_points = d.pop("structural_points")

        limb_value = d.pop("limb_value")

        upgrades = d.pop("upgrades")

        star_frontiers_v1_body_rating_row = cls(
            bts=bts,
            power_use=power_use,
            structural_points=structural_points,
            limb_value=limb_value,
            upgrades=upgrades,
        )

        return star_frontiers_v1_body_rating_row
