from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.gamma_world_v1_robot_type import GammaWorldV1RobotType, check_gamma_world_v1_robot_type

T = TypeVar("T", bound="GammaWorldV1AllowanceRow")


@_attrs_define
class GammaWorldV1AllowanceRow:
    """What a cyborg or an ultraborg starts with.

    Attributes:
        type_ (GammaWorldV1RobotType):
        npc_power_sources (int): The fewest power sources of an NPCbot.
        pc_power_sources (int): The fewest power sources of a PCbot.
        least_additions (int): An NPCbot's fewest additions, and a PCbot's base.
        most_additions (int): The most additions that an NPCbot usually has.
    """

    type_: GammaWorldV1RobotType
    npc_power_sources: int
    pc_power_sources: int
    least_additions: int
    most_additions: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_: str = self.type_

        npc_power_sources = self.npc_power_sources

        pc_power_sources = self.pc_power_sources

        least_additions = self.least_additions

        most_additions = self.most_additions

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "npc_power_sources": npc_power_sources,
                "pc_power_sources": pc_power_sources,
                "least_additions": least_additions,
                "most_additions": most_additions,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = check_gamma_world_v1_robot_type(d.pop("type"))

        npc_power_sources = d.pop("npc_power_sources")

        pc_power_sources = d.pop("pc_power_sources")

        least_additions = d.pop("least_additions")

        most_additions = d.pop("most_additions")

        gamma_world_v1_allowance_row = cls(
            type_=type_,
            npc_power_sources=npc_power_sources,
            pc_power_sources=pc_power_sources,
            least_additions=least_additions,
            most_additions=most_additions,
        )

        gamma_world_v1_allowance_row.additional_properties = d
        return gamma_world_v1_allowance_row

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
