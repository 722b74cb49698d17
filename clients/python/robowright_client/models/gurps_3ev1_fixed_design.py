from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_sealing import Gurps3EV1Sealing, check_gurps_3ev1_sealing
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gurps_3ev1_cells import Gurps3EV1Cells
    from ..models.gurps_3ev1_fixed_armor import Gurps3EV1FixedArmor
    from ..models.gurps_3ev1_fixed_biomorphics import Gurps3EV1FixedBiomorphics
    from ..models.gurps_3ev1_fixed_brain import Gurps3EV1FixedBrain
    from ..models.gurps_3ev1_fixed_communicators import Gurps3EV1FixedCommunicators
    from ..models.gurps_3ev1_fixed_house_rules import Gurps3EV1FixedHouseRules
    from ..models.gurps_3ev1_fixed_jaw import Gurps3EV1FixedJaw
    from ..models.gurps_3ev1_fixed_programs import Gurps3EV1FixedPrograms
    from ..models.gurps_3ev1_fixed_proportions import Gurps3EV1FixedProportions
    from ..models.gurps_3ev1_fixed_sensors import Gurps3EV1FixedSensors
    from ..models.gurps_3ev1_fixed_structure import Gurps3EV1FixedStructure
    from ..models.gurps_3ev1_skill import Gurps3EV1Skill


T = TypeVar("T", bound="Gurps3EV1FixedDesign")


@_attrs_define
class Gurps3EV1FixedDesign:
    """Any part of a design. What is left out is free.

    Attributes:
        name (str | Unset): What the robot is called.
        tech_level (int | Unset): Step 1.
        proportions (Gurps3EV1FixedProportions | Unset): Any part of a design. What is left out is free.
        brain (Gurps3EV1FixedBrain | Unset): Any part of a design. What is left out is free.
        sensors (Gurps3EV1FixedSensors | Unset): Any part of a design. What is left out is free.
        communicators (Gurps3EV1FixedCommunicators | Unset): Any part of a design. What is left out is free.
        arm_st (int | Unset): Step 6: the ST of both arms.
        leg_kw (float | Unset): Step 7: the drivetrain's power in kilowatts.
        jaw (Gurps3EV1FixedJaw | Unset): Any part of a design. What is left out is free.
        cells (list[Gurps3EV1Cells] | Unset): Step 9.
        structure (Gurps3EV1FixedStructure | Unset): Any part of a design. What is left out is free.
        armor (Gurps3EV1FixedArmor | Unset): Any part of a design. What is left out is free.
        sealing (Gurps3EV1Sealing | Unset):
        biomorphics (Gurps3EV1FixedBiomorphics | Unset): Any part of a design. What is left out is free.
        programs (Gurps3EV1FixedPrograms | Unset): Any part of a design. What is left out is free.
        learned_skills (list[Gurps3EV1Skill] | Unset): Skills without programs, for a neural net or sentient brain.
        house_rules (Gurps3EV1FixedHouseRules | Unset): Any part of a design. What is left out is free.
    """

    name: str | Unset = UNSET
    tech_level: int | Unset = UNSET
    proportions: Gurps3EV1FixedProportions | Unset = UNSET
    brain: Gurps3EV1FixedBrain | Unset = UNSET
    sensors: Gurps3EV1FixedSensors | Unset = UNSET
    communicators: Gurps3EV1FixedCommunicators | Unset = UNSET
    arm_st: int | Unset = UNSET
    leg_kw: float | Unset = UNSET
    jaw: Gurps3EV1FixedJaw | Unset = UNSET
    cells: list[Gurps3EV1Cells] | Unset = UNSET
    structure: Gurps3EV1FixedStructure | Unset = UNSET
    armor: Gurps3EV1FixedArmor | Unset = UNSET
    sealing: Gurps3EV1Sealing | Unset = UNSET
    biomorphics: Gurps3EV1FixedBiomorphics | Unset = UNSET
    programs: Gurps3EV1FixedPrograms | Unset = UNSET
    learned_skills: list[Gurps3EV1Skill] | Unset = UNSET
    house_rules: Gurps3EV1FixedHouseRules | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        tech_level = self.tech_level

        proportions: dict[str, Any] | Unset = UNSET
        if not isinstance(self.proportions, Unset):
            proportions = self.proportions.to_dict()

        brain: dict[str, Any] | Unset = UNSET
        if not isinstance(self.brain, Unset):
            brain = self.brain.to_dict()

        sensors: dict[str, Any] | Unset = UNSET
        if not isinstance(self.sensors, Unset):
            sensors = self.sensors.to_dict()

        communicators: dict[str, Any] | Unset = UNSET
        if not isinstance(self.communicators, Unset):
            communicators = self.communicators.to_dict()

        arm_st = self.arm_st

        leg_kw = self.leg_kw

        jaw: dict[str, Any] | Unset = UNSET
        if not isinstance(self.jaw, Unset):
            jaw = self.jaw.to_dict()

        cells: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.cells, Unset):
            cells = []
            for cells_item_data in self.cells:
                cells_item = cells_item_data.to_dict()
                cells.append(cells_item)

        structure: dict[str, Any] | Unset = UNSET
        if not isinstance(self.structure, Unset):
            structure = self.structure.to_dict()

        armor: dict[str, Any] | Unset = UNSET
        if not isinstance(self.armor, Unset):
            armor = self.armor.to_dict()

        sealing: str | Unset = UNSET
        if not isinstance(self.sealing, Unset):
            sealing = self.sealing

        biomorphics: dict[str, Any] | Unset = UNSET
        if not isinstance(self.biomorphics, Unset):
            biomorphics = self.biomorphics.to_dict()

        programs: dict[str, Any] | Unset = UNSET
        if not isinstance(self.programs, Unset):
            programs = self.programs.to_dict()

        learned_skills: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.learned_skills, Unset):
            learned_skills = []
            for learned_skills_item_data in self.learned_skills:
                learned_skills_item = learned_skills_item_data.to_dict()
                learned_skills.append(learned_skills_item)

        house_rules: dict[str, Any] | Unset = UNSET
        if not isinstance(self.house_rules, Unset):
            house_rules = self.house_rules.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if tech_level is not UNSET:
            field_dict["tech_level"] = tech_level
        if proportions is not UNSET:
            field_dict["proportions"] = proportions
        if brain is not UNSET:
            field_dict["brain"] = brain
        if sensors is not UNSET:
            field_dict["sensors"] = sensors
        if communicators is not UNSET:
            field_dict["communicators"] = communicators
        if arm_st is not UNSET:
            field_dict["arm_st"] = arm_st
        if leg_kw is not UNSET:
            field_dict["leg_kw"] = leg_kw
        if jaw is not UNSET:
            field_dict["jaw"] = jaw
        if cells is not UNSET:
            field_dict["cells"] = cells
        if structure is not UNSET:
            field_dict["structure"] = structure
        if armor is not UNSET:
            field_dict["armor"] = armor
        if sealing is not UNSET:
            field_dict["sealing"] = sealing
        if biomorphics is not UNSET:
            field_dict["biomorphics"] = biomorphics
        if programs is not UNSET:
            field_dict["programs"] = programs
        if learned_skills is not UNSET:
            field_dict["learned_skills"] = learned_skills
        if house_rules is not UNSET:
            field_dict["house_rules"] = house_rules

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_3ev1_cells import Gurps3EV1Cells  # noqa: PLC0415
        from ..models.gurps_3ev1_fixed_armor import Gurps3EV1FixedArmor  # noqa: PLC0415
        from ..models.gurps_3ev1_fixed_biomorphics import Gurps3EV1FixedBiomorphics  # noqa: PLC0415
        from ..models.gurps_3ev1_fixed_brain import Gurps3EV1FixedBrain  # noqa: PLC0415
        from ..models.gurps_3ev1_fixed_communicators import Gurps3EV1FixedCommunicators  # noqa: PLC0415
        from ..models.gurps_3ev1_fixed_house_rules import Gurps3EV1FixedHouseRules  # noqa: PLC0415
        from ..models.gurps_3ev1_fixed_jaw import Gurps3EV1FixedJaw  # noqa: PLC0415
        from ..models.gurps_3ev1_fixed_programs import Gurps3EV1FixedPrograms  # noqa: PLC0415
        from ..models.gurps_3ev1_fixed_proportions import Gurps3EV1FixedProportions  # noqa: PLC0415
        from ..models.gurps_3ev1_fixed_sensors import Gurps3EV1FixedSensors  # noqa: PLC0415
        from ..models.gurps_3ev1_fixed_structure import Gurps3EV1FixedStructure  # noqa: PLC0415
        from ..models.gurps_3ev1_skill import Gurps3EV1Skill  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name", UNSET)

        tech_level = d.pop("tech_level", UNSET)

        _proportions = d.pop("proportions", UNSET)
        proportions: Gurps3EV1FixedProportions | Unset
        if isinstance(_proportions, Unset):
            proportions = UNSET
        else:
            proportions = Gurps3EV1FixedProportions.from_dict(_proportions)

        _brain = d.pop("brain", UNSET)
        brain: Gurps3EV1FixedBrain | Unset
        if isinstance(_brain, Unset):
            brain = UNSET
        else:
            brain = Gurps3EV1FixedBrain.from_dict(_brain)

        _sensors = d.pop("sensors", UNSET)
        sensors: Gurps3EV1FixedSensors | Unset
        if isinstance(_sensors, Unset):
            sensors = UNSET
        else:
            sensors = Gurps3EV1FixedSensors.from_dict(_sensors)

        _communicators = d.pop("communicators", UNSET)
        communicators: Gurps3EV1FixedCommunicators | Unset
        if isinstance(_communicators, Unset):
            communicators = UNSET
        else:
            communicators = Gurps3EV1FixedCommunicators.from_dict(_communicators)

        arm_st = d.pop("arm_st", UNSET)

        leg_kw = d.pop("leg_kw", UNSET)

        _jaw = d.pop("jaw", UNSET)
        jaw: Gurps3EV1FixedJaw | Unset
        if isinstance(_jaw, Unset):
            jaw = UNSET
        else:
            jaw = Gurps3EV1FixedJaw.from_dict(_jaw)

        _cells = d.pop("cells", UNSET)
        cells: list[Gurps3EV1Cells] | Unset = UNSET
        if _cells is not UNSET:
            cells = []
            for cells_item_data in _cells:
                cells_item = Gurps3EV1Cells.from_dict(cells_item_data)

                cells.append(cells_item)

        _structure = d.pop("structure", UNSET)
        structure: Gurps3EV1FixedStructure | Unset
        if isinstance(_structure, Unset):
            structure = UNSET
        else:
            structure = Gurps3EV1FixedStructure.from_dict(_structure)

        _armor = d.pop("armor", UNSET)
        armor: Gurps3EV1FixedArmor | Unset
        if isinstance(_armor, Unset):
            armor = UNSET
        else:
            armor = Gurps3EV1FixedArmor.from_dict(_armor)

        _sealing = d.pop("sealing", UNSET)
        sealing: Gurps3EV1Sealing | Unset
        if isinstance(_sealing, Unset):
            sealing = UNSET
        else:
            sealing = check_gurps_3ev1_sealing(_sealing)

        _biomorphics = d.pop("biomorphics", UNSET)
        biomorphics: Gurps3EV1FixedBiomorphics | Unset
        if isinstance(_biomorphics, Unset):
            biomorphics = UNSET
        else:
            biomorphics = Gurps3EV1FixedBiomorphics.from_dict(_biomorphics)

        _programs = d.pop("programs", UNSET)
        programs: Gurps3EV1FixedPrograms | Unset
        if isinstance(_programs, Unset):
            programs = UNSET
        else:
            programs = Gurps3EV1FixedPrograms.from_dict(_programs)

        _learned_skills = d.pop("learned_skills", UNSET)
        learned_skills: list[Gurps3EV1Skill] | Unset = UNSET
        if _learned_skills is not UNSET:
            learned_skills = []
            for learned_skills_item_data in _learned_skills:
                learned_skills_item = Gurps3EV1Skill.from_dict(learned_skills_item_data)

                learned_skills.append(learned_skills_item)

        _house_rules = d.pop("house_rules", UNSET)
        house_rules: Gurps3EV1FixedHouseRules | Unset
        if isinstance(_house_rules, Unset):
            house_rules = UNSET
        else:
            house_rules = Gurps3EV1FixedHouseRules.from_dict(_house_rules)

        gurps_3ev1_fixed_design = cls(
            name=name,
            tech_level=tech_level,
            proportions=proportions,
            brain=brain,
            sensors=sensors,
            communicators=communicators,
            arm_st=arm_st,
            leg_kw=leg_kw,
            jaw=jaw,
            cells=cells,
            structure=structure,
            armor=armor,
            sealing=sealing,
            biomorphics=biomorphics,
            programs=programs,
            learned_skills=learned_skills,
            house_rules=house_rules,
        )

        return gurps_3ev1_fixed_design
