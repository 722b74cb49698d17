from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gamma_world_v1_size import GammaWorldV1Size, check_gamma_world_v1_size

T = TypeVar("T", bound="GammaWorldV1SizeRow")


@_attrs_define
class GammaWorldV1SizeRow:
    """What comes with a size of robot.

    Attributes:
        size (GammaWorldV1Size):
        height_m (float): Roughly, in meters.
        least_ps (int): An intelligent robot's least.
        most_ps (int): An intelligent robot's most.
        most_weapons (int): The most kinds of weapon that an NPCbot is given.
        least_additions (int): The fewest additions that a machine is given.
        most_additions (int): The most additions that a machine is given.
        most_met (int): The largest group that is met.
    """

    size: GammaWorldV1Size
    height_m: float
    least_ps: int
    most_ps: int
    most_weapons: int
    least_additions: int
    most_additions: int
    most_met: int

    def to_dict(self) -> dict[str, Any]:
        size: str = self.size

        height_m = self.height_m

        least_ps = self.least_ps

        most_ps = self.most_ps

        most_weapons = self.most_weapons

        least_additions = self.least_additions

        most_additions = self.most_additions

        most_met = self.most_met

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "size": size,
                "height_m": height_m,
                "least_ps": least_ps,
                "most_ps": most_ps,
                "most_weapons": most_weapons,
                "least_additions": least_additions,
                "most_additions": most_additions,
                "most_met": most_met,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        size = check_gamma_world_v1_size(d.pop("size"))

        height_m = d.pop("height_m")

        least_ps = d.pop("least_ps")

        most_ps = d.pop("most_ps")

        most_weapons = d.pop("most_weapons")

        least_additions = d.pop("least_additions")

        most_additions = d.pop("most_additions")

        most_met = d.pop("most_met")

        gamma_world_v1_size_row = cls(
            size=size,
            height_m=height_m,
            least_ps=least_ps,
            most_ps=most_ps,
            most_weapons=most_weapons,
            least_additions=least_additions,
            most_additions=most_additions,
            most_met=most_met,
        )

        return gamma_world_v1_size_row
