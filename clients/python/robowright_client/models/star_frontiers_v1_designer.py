from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="StarFrontiersV1Designer")


@_attrs_define
class StarFrontiersV1Designer:
    """Levels in the Robotics skills; 0 is untrained. Each defaults to the least that qualifies.

    Attributes:
        design (int | Unset): Robotics: Design. Default: 1.
        repair (int | Unset): Robotics: Repair; at least 2. Default: 2.
        modification (int | Unset): Robotics: Modification. Default: 1.
        alter_mission (int | Unset): Robotics: Alter Mission. Default: 1.
        tools_and_materials (bool | Unset): Whether the proper ones are to hand. Default: True.
    """

    design: int | Unset = 1
    repair: int | Unset = 2
    modification: int | Unset = 1
    alter_mission: int | Unset = 1
    tools_and_materials: bool | Unset = True

    def to_dict(self) -> dict[str, Any]:
        design = self.design

        repair = self.repair

        modification = self.modification

        alter_mission = self.alter_mission

        tools_and_materials = self.tools_and_materials

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if design is not UNSET:
            field_dict["design"] = design
        if repair is not UNSET:
            field_dict["repair"] = repair
        if modification is not UNSET:
            field_dict["modification"] = modification
        if alter_mission is not UNSET:
            field_dict["alter_mission"] = alter_mission
        if tools_and_materials is not UNSET:
            field_dict["tools_and_materials"] = tools_and_materials

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        design = d.pop("design", UNSET)

        repair = d.pop("repair", UNSET)

        modification = d.pop("modification", UNSET)

        alter_mission = d.pop("alter_mission", UNSET)

        tools_and_materials = d.pop("tools_and_materials", UNSET)

        star_frontiers_v1_designer = cls(
            design=design,
            repair=repair,
            modification=modification,
            alter_mission=alter_mission,
            tools_and_materials=tools_and_materials,
        )

        return star_frontiers_v1_designer
