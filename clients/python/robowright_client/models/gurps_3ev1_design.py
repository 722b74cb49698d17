from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_sealing import Gurps3EV1Sealing, check_gurps_3ev1_sealing
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gurps_3ev1_armor import Gurps3EV1Armor
    from ..models.gurps_3ev1_biomorphics import Gurps3EV1Biomorphics
    from ..models.gurps_3ev1_brain import Gurps3EV1Brain
    from ..models.gurps_3ev1_cells import Gurps3EV1Cells
    from ..models.gurps_3ev1_communicators import Gurps3EV1Communicators
    from ..models.gurps_3ev1_house_rules import Gurps3EV1HouseRules
    from ..models.gurps_3ev1_jaw import Gurps3EV1Jaw
    from ..models.gurps_3ev1_programs import Gurps3EV1Programs
    from ..models.gurps_3ev1_proportions import Gurps3EV1Proportions
    from ..models.gurps_3ev1_sensors import Gurps3EV1Sensors
    from ..models.gurps_3ev1_skill import Gurps3EV1Skill
    from ..models.gurps_3ev1_structure import Gurps3EV1Structure


T = TypeVar("T", bound="Gurps3EV1Design")


@_attrs_define
class Gurps3EV1Design:
    """A humanoid robot of about human size.

    Attributes:
        name (str | Unset): What the robot is called. Default: 'Unnamed robot'.
        tech_level (int | Unset): Step 1. Default: 10.
        proportions (Gurps3EV1Proportions | Unset): The volume of each body part, within the human range.
        brain (Gurps3EV1Brain | Unset): The robot's computer, which is of the robot's own Tech Level.
        sensors (Gurps3EV1Sensors | Unset): The sensor package. A poor or missing sense saves weight and is a
            disadvantage.
        communicators (Gurps3EV1Communicators | Unset): Where each feature of the package goes, or `none` to leave it
            out.
        arm_st (int | Unset): Step 6: the ST of both arms. Default: 10.
        leg_kw (float | Unset): Step 7: the drivetrain's power in kilowatts. Default: 0.3.
        jaw (Gurps3EV1Jaw | Unset): A moving jaw, with a mouth and teeth.
        cells (list[Gurps3EV1Cells] | Unset): Step 9.
        structure (Gurps3EV1Structure | Unset): The skeleton.
        armor (Gurps3EV1Armor | Unset): Armor, spread evenly over the body.
        sealing (Gurps3EV1Sealing | Unset):
        biomorphics (Gurps3EV1Biomorphics | Unset): How far the robot looks alive.
        programs (Gurps3EV1Programs | Unset): The software, beyond the operating system and one language.
        learned_skills (list[Gurps3EV1Skill] | Unset): Skills without programs, for a neural net or sentient brain.
        house_rules (Gurps3EV1HouseRules | Unset): The other reading, where the text contradicts itself.
    """

    name: str | Unset = "Unnamed robot"
    tech_level: int | Unset = 10
    proportions: Gurps3EV1Proportions | Unset = UNSET
    brain: Gurps3EV1Brain | Unset = UNSET
    sensors: Gurps3EV1Sensors | Unset = UNSET
    communicators: Gurps3EV1Communicators | Unset = UNSET
    arm_st: int | Unset = 10
    leg_kw: float | Unset = 0.3
    jaw: Gurps3EV1Jaw | Unset = UNSET
    cells: list[Gurps3EV1Cells] | Unset = UNSET
    structure: Gurps3EV1Structure | Unset = UNSET
    armor: Gurps3EV1Armor | Unset = UNSET
    sealing: Gurps3EV1Sealing | Unset = UNSET
    biomorphics: Gurps3EV1Biomorphics | Unset = UNSET
    programs: Gurps3EV1Programs | Unset = UNSET
    learned_skills: list[Gurps3EV1Skill] | Unset = UNSET
    house_rules: Gurps3EV1HouseRules | Unset = UNSET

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
        from ..models.gurps_3ev1_armor import Gurps3EV1Armor  # noqa: PLC0415
        from ..models.gurps_3ev1_biomorphics import Gurps3EV1Biomorphics  # noqa: PLC0415
        from ..models.gurps_3ev1_brain import Gurps3EV1Brain  # noqa: PLC0415
        from ..models.gurps_3ev1_cells import Gurps3EV1Cells  # noqa: PLC0415
        from ..models.gurps_3ev1_communicators import Gurps3EV1Communicators  # noqa: PLC0415
        from ..models.gurps_3ev1_house_rules import Gurps3EV1HouseRules  # noqa: PLC0415
        from ..models.gurps_3ev1_jaw import Gurps3EV1Jaw  # noqa: PLC0415
        from ..models.gurps_3ev1_programs import Gurps3EV1Programs  # noqa: PLC0415
        from ..models.gurps_3ev1_proportions import Gurps3EV1Proportions  # noqa: PLC0415
        from ..models.gurps_3ev1_sensors import Gurps3EV1Sensors  # noqa: PLC0415
        from ..models.gurps_3ev1_skill import Gurps3EV1Skill  # noqa: PLC0415
        from ..models.gurps_3ev1_structure import Gurps3EV1Structure  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name", UNSET)

        tech_level = d.pop("tech_level", UNSET)

        _proportions = d.pop("proportions", UNSET)
        proportions: Gurps3EV1Proportions | Unset
        if isinstance(_proportions, Unset):
            proportions = UNSET
        else:
            proportions = Gurps3EV1Proportions.from_dict(_proportions)

        _brain = d.pop("brain", UNSET)
        brain: Gurps3EV1Brain | Unset
        if isinstance(_brain, Unset):
            brain = UNSET
        else:
            brain = Gurps3EV1Brain.from_dict(_brain)

        _sensors = d.pop("sensors", UNSET)
        sensors: Gurps3EV1Sensors | Unset
        if isinstance(_sensors, Unset):
            sensors = UNSET
        else:
            sensors = Gurps3EV1Sensors.from_dict(_sensors)

        _communicators = d.pop("communicators", UNSET)
        communicators: Gurps3EV1Communicators | Unset
        if isinstance(_communicators, Unset):
            communicators = UNSET
        else:
            communicators = Gurps3EV1Communicators.from_dict(_communicators)

        arm_st = d.pop("arm_st", UNSET)

        leg_kw = d.pop("leg_kw", UNSET)

        _jaw = d.pop("jaw", UNSET)
        jaw: Gurps3EV1Jaw | Unset
        if isinstance(_jaw, Unset):
            jaw = UNSET
        else:
            jaw = Gurps3EV1Jaw.from_dict(_jaw)

        _cells = d.pop("cells", UNSET)
        cells: list[Gurps3EV1Cells] | Unset = UNSET
        if _cells is not UNSET:
            cells = []
            for cells_item_data in _cells:
                cells_item = Gurps3EV1Cells.from_dict(cells_item_data)

                cells.append(cells_item)

        _structure = d.pop("structure", UNSET)
        structure: Gurps3EV1Structure | Unset
        if isinstance(_structure, Unset):
            structure = UNSET
        else:
            structure = Gurps3EV1Structure.from_dict(_structure)

        _armor = d.pop("armor", UNSET)
        armor: Gurps3EV1Armor | Unset
        if isinstance(_armor, Unset):
            armor = UNSET
        else:
            armor = Gurps3EV1Armor.from_dict(_armor)

        _sealing = d.pop("sealing", UNSET)
        sealing: Gurps3EV1Sealing | Unset
        if isinstance(_sealing, Unset):
            sealing = UNSET
        else:
            sealing = check_gurps_3ev1_sealing(_sealing)

        _biomorphics = d.pop("biomorphics", UNSET)
        biomorphics: Gurps3EV1Biomorphics | Unset
        if isinstance(_biomorphics, Unset):
            biomorphics = UNSET
        else:
            biomorphics = Gurps3EV1Biomorphics.from_dict(_biomorphics)

        _programs = d.pop("programs", UNSET)
        programs: Gurps3EV1Programs | Unset
        if isinstance(_programs, Unset):
            programs = UNSET
        else:
            programs = Gurps3EV1Programs.from_dict(_programs)

        _learned_skills = d.pop("learned_skills", UNSET)
        learned_skills: list[Gurps3EV1Skill] | Unset = UNSET
        if _learned_skills is not UNSET:
            learned_skills = []
            for learned_skills_item_data in _learned_skills:
                learned_skills_item = Gurps3EV1Skill.from_dict(learned_skills_item_data)

                learned_skills.append(learned_skills_item)

        _house_rules = d.pop("house_rules", UNSET)
        house_rules: Gurps3EV1HouseRules | Unset
        if isinstance(_house_rules, Unset):
            house_rules = UNSET
        else:
            house_rules = Gurps3EV1HouseRules.from_dict(_house_rules)

        gurps_3ev1_design = cls(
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

        return gurps_3ev1_design
