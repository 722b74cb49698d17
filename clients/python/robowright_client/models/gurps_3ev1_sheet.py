from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.gurps_3ev1_compartment import Gurps3EV1Compartment
    from ..models.gurps_3ev1_hit_points import Gurps3EV1HitPoints
    from ..models.gurps_3ev1_installed_program import Gurps3EV1InstalledProgram
    from ..models.gurps_3ev1_rated_skill import Gurps3EV1RatedSkill
    from ..models.ledger import Ledger


T = TypeVar("T", bound="Gurps3EV1Sheet")


@_attrs_define
class Gurps3EV1Sheet:
    """The stat block of a GURPS 3e robot.

    Attributes:
        tech_level (int): Its Tech Level.
        arm_st (int): The arms' strength.
        body_st (int): The legs' spare strength.
        st (int): The average of the two.
        dx (int): Dexterity.
        iq (int): Intelligence.
        ht (int): Health, for reliability rolls.
        speed (float): Yards per second.
        pd (int): Passive Defense.
        dr (int): Damage Resistance, with fur.
        hit_points (Gurps3EV1HitPoints): The hit points of each part.
        weight_lb (float): The whole robot.
        weight_tons (float): The same in tons.
        volume_cf (float): All six parts.
        surface_area_sf (float): All six parts.
        flotation_lb (float): The most that it can weigh and float.
        floats (bool): Whether it is light enough and keeps water out.
        radio_range_mi (int | None): Null without a radio.
        weights_lb (Ledger): A total, and the lines that add up to it.
        compartments (list[Gurps3EV1Compartment]): Where each component is.
        power_kw (float): When active.
        energy_kws (int): In all cells.
        endurance_seconds (float): Time between recharges.
        endurance_hours (float): The same in hours.
        complexity (int): The brain's Complexity.
        program_load (float): Up to 1, every program can run at once.
        programs (list[Gurps3EV1InstalledProgram]): Every program.
        skills (list[Gurps3EV1RatedSkill]): From programs, then learned.
        st_points (float): What its ST is worth.
        advantages (Ledger): A total, and the lines that add up to it.
        disadvantages (Ledger): A total, and the lines that add up to it.
        skill_points (Ledger): A total, and the lines that add up to it.
        points (Ledger): A total, and the lines that add up to it.
    """

    tech_level: int
    arm_st: int
    body_st: int
    st: int
    dx: int
    iq: int
    ht: int
    speed: float
    pd: int
    dr: int
    hit_points: Gurps3EV1HitPoints
    weight_lb: float
    weight_tons: float
    volume_cf: float
    surface_area_sf: float
    flotation_lb: float
    floats: bool
    radio_range_mi: int | None
    weights_lb: Ledger
    compartments: list[Gurps3EV1Compartment]
    power_kw: float
    energy_kws: int
    endurance_seconds: float
    endurance_hours: float
    complexity: int
    program_load: float
    programs: list[Gurps3EV1InstalledProgram]
    skills: list[Gurps3EV1RatedSkill]
    st_points: float
    advantages: Ledger
    disadvantages: Ledger
    skill_points: Ledger
    points: Ledger
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        tech_level = self.tech_level

        arm_st = self.arm_st

        body_st = self.body_st

        st = self.st

        dx = self.dx

        iq = self.iq

        ht = self.ht

        speed = self.speed

        pd = self.pd

        dr = self.dr

        hit_points = self.hit_points.to_dict()

        weight_lb = self.weight_lb

        weight_tons = self.weight_tons

        volume_cf = self.volume_cf

        surface_area_sf = self.surface_area_sf

        flotation_lb = self.flotation_lb

        floats = self.floats

        radio_range_mi: int | None
        radio_range_mi = self.radio_range_mi

        weights_lb = self.weights_lb.to_dict()

        compartments = []
        for compartments_item_data in self.compartments:
            compartments_item = compartments_item_data.to_dict()
            compartments.append(compartments_item)

        power_kw = self.power_kw

        energy_kws = self.energy_kws

        endurance_seconds = self.endurance_seconds

        endurance_hours = self.endurance_hours

        complexity = self.complexity

        program_load = self.program_load

        programs = []
        for programs_item_data in self.programs:
            programs_item = programs_item_data.to_dict()
            programs.append(programs_item)

        skills = []
        for skills_item_data in self.skills:
            skills_item = skills_item_data.to_dict()
            skills.append(skills_item)

        st_points = self.st_points

        advantages = self.advantages.to_dict()

        disadvantages = self.disadvantages.to_dict()

        skill_points = self.skill_points.to_dict()

        points = self.points.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "tech_level": tech_level,
                "arm_st": arm_st,
                "body_st": body_st,
                "st": st,
                "dx": dx,
                "iq": iq,
                "ht": ht,
                "speed": speed,
                "pd": pd,
                "dr": dr,
                "hit_points": hit_points,
                "weight_lb": weight_lb,
                "weight_tons": weight_tons,
                "volume_cf": volume_cf,
                "surface_area_sf": surface_area_sf,
                "flotation_lb": flotation_lb,
                "floats": floats,
                "radio_range_mi": radio_range_mi,
                "weights_lb": weights_lb,
                "compartments": compartments,
                "power_kw": power_kw,
                "energy_kws": energy_kws,
                "endurance_seconds": endurance_seconds,
                "endurance_hours": endurance_hours,
                "complexity": complexity,
                "program_load": program_load,
                "programs": programs,
                "skills": skills,
                "st_points": st_points,
                "advantages": advantages,
                "disadvantages": disadvantages,
                "skill_points": skill_points,
                "points": points,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_3ev1_compartment import Gurps3EV1Compartment  # noqa: PLC0415
        from ..models.gurps_3ev1_hit_points import Gurps3EV1HitPoints  # noqa: PLC0415
        from ..models.gurps_3ev1_installed_program import Gurps3EV1InstalledProgram  # noqa: PLC0415
        from ..models.gurps_3ev1_rated_skill import Gurps3EV1RatedSkill  # noqa: PLC0415
        from ..models.ledger import Ledger  # noqa: PLC0415

        d = dict(src_dict)
        tech_level = d.pop("tech_level")

        arm_st = d.pop("arm_st")

        body_st = d.pop("body_st")

        st = d.pop("st")

        dx = d.pop("dx")

        iq = d.pop("iq")

        ht = d.pop("ht")

        speed = d.pop("speed")

        pd = d.pop("pd")

        dr = d.pop("dr")

        hit_points = Gurps3EV1HitPoints.from_dict(d.pop("hit_points"))

        weight_lb = d.pop("weight_lb")

        weight_tons = d.pop("weight_tons")

        volume_cf = d.pop("volume_cf")

        surface_area_sf = d.pop("surface_area_sf")

        flotation_lb = d.pop("flotation_lb")

        floats = d.pop("floats")

        def _parse_radio_range_mi(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        radio_range_mi = _parse_radio_range_mi(d.pop("radio_range_mi"))

        weights_lb = Ledger.from_dict(d.pop("weights_lb"))

        compartments = []
        _compartments = d.pop("compartments")
        for compartments_item_data in _compartments:
            compartments_item = Gurps3EV1Compartment.from_dict(compartments_item_data)

            compartments.append(compartments_item)

        power_kw = d.pop("power_kw")

        energy_kws = d.pop("energy_kws")

        endurance_seconds = d.pop("endurance_seconds")

        endurance_hours = d.pop("endurance_hours")

        complexity = d.pop("complexity")

        program_load = d.pop("program_load")

        programs = []
        _programs = d.pop("programs")
        for programs_item_data in _programs:
            programs_item = Gurps3EV1InstalledProgram.from_dict(programs_item_data)

            programs.append(programs_item)

        skills = []
        _skills = d.pop("skills")
        for skills_item_data in _skills:
            skills_item = Gurps3EV1RatedSkill.from_dict(skills_item_data)

            skills.append(skills_item)

        st_points = d.pop("st_points")

        advantages = Ledger.from_dict(d.pop("advantages"))

        disadvantages = Ledger.from_dict(d.pop("disadvantages"))

        skill_points = Ledger.from_dict(d.pop("skill_points"))

        points = Ledger.from_dict(d.pop("points"))

        gurps_3ev1_sheet = cls(
            tech_level=tech_level,
            arm_st=arm_st,
            body_st=body_st,
            st=st,
            dx=dx,
            iq=iq,
            ht=ht,
            speed=speed,
            pd=pd,
            dr=dr,
            hit_points=hit_points,
            weight_lb=weight_lb,
            weight_tons=weight_tons,
            volume_cf=volume_cf,
            surface_area_sf=surface_area_sf,
            flotation_lb=flotation_lb,
            floats=floats,
            radio_range_mi=radio_range_mi,
            weights_lb=weights_lb,
            compartments=compartments,
            power_kw=power_kw,
            energy_kws=energy_kws,
            endurance_seconds=endurance_seconds,
            endurance_hours=endurance_hours,
            complexity=complexity,
            program_load=program_load,
            programs=programs,
            skills=skills,
            st_points=st_points,
            advantages=advantages,
            disadvantages=disadvantages,
            skill_points=skill_points,
            points=points,
        )

        gurps_3ev1_sheet.additional_properties = d
        return gurps_3ev1_sheet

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
