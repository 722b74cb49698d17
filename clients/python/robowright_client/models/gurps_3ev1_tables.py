from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.gurps_3ev1_advantage_program_table import Gurps3EV1AdvantageProgramTable
    from ..models.gurps_3ev1_aptitude_table import Gurps3EV1AptitudeTable
    from ..models.gurps_3ev1_area_table import Gurps3EV1AreaTable
    from ..models.gurps_3ev1_armor_table import Gurps3EV1ArmorTable
    from ..models.gurps_3ev1_biomorphics_table import Gurps3EV1BiomorphicsTable
    from ..models.gurps_3ev1_body_trait_table import Gurps3EV1BodyTraitTable
    from ..models.gurps_3ev1_brain_size_table import Gurps3EV1BrainSizeTable
    from ..models.gurps_3ev1_brain_table import Gurps3EV1BrainTable
    from ..models.gurps_3ev1_brain_trait_table import Gurps3EV1BrainTraitTable
    from ..models.gurps_3ev1_cell_table import Gurps3EV1CellTable
    from ..models.gurps_3ev1_communicator_table import Gurps3EV1CommunicatorTable
    from ..models.gurps_3ev1_difficulty_table import Gurps3EV1DifficultyTable
    from ..models.gurps_3ev1_frame_table import Gurps3EV1FrameTable
    from ..models.gurps_3ev1_hits_table import Gurps3EV1HitsTable
    from ..models.gurps_3ev1_jaw_table import Gurps3EV1JawTable
    from ..models.gurps_3ev1_mind_table import Gurps3EV1MindTable
    from ..models.gurps_3ev1_passive_defense_table import Gurps3EV1PassiveDefenseTable
    from ..models.gurps_3ev1_personality_table import Gurps3EV1PersonalityTable
    from ..models.gurps_3ev1_points_table import Gurps3EV1PointsTable
    from ..models.gurps_3ev1_proportion_table import Gurps3EV1ProportionTable
    from ..models.gurps_3ev1_score_cost_table import Gurps3EV1ScoreCostTable
    from ..models.gurps_3ev1_sealing_table import Gurps3EV1SealingTable
    from ..models.gurps_3ev1_sense_table import Gurps3EV1SenseTable
    from ..models.gurps_3ev1_skill_complexity_table import Gurps3EV1SkillComplexityTable
    from ..models.gurps_3ev1_tech_level_table import Gurps3EV1TechLevelTable
    from ..models.gurps_3ev1_utility_table import Gurps3EV1UtilityTable


T = TypeVar("T", bound="Gurps3EV1Tables")


@_attrs_define
class Gurps3EV1Tables:
    """The ruleset's tables, by id.

    Attributes:
        proportions (Gurps3EV1ProportionTable): One table of the rules.
        brains (Gurps3EV1BrainTable): One table of the rules.
        brain_sizes (Gurps3EV1BrainSizeTable): One table of the rules.
        minds (Gurps3EV1MindTable): One table of the rules.
        brain_traits (Gurps3EV1BrainTraitTable): One table of the rules.
        tech_levels (Gurps3EV1TechLevelTable): One table of the rules.
        vision (Gurps3EV1SenseTable): One table of the rules.
        hearing (Gurps3EV1SenseTable): One table of the rules.
        smell_taste (Gurps3EV1SenseTable): One table of the rules.
        communicators (Gurps3EV1CommunicatorTable): One table of the rules.
        jaws (Gurps3EV1JawTable): One table of the rules.
        cells (Gurps3EV1CellTable): One table of the rules.
        endurance_points (Gurps3EV1PointsTable): One table of the rules.
        areas (Gurps3EV1AreaTable): One table of the rules.
        frames (Gurps3EV1FrameTable): One table of the rules.
        hit_points (Gurps3EV1HitsTable): One table of the rules.
        armor (Gurps3EV1ArmorTable): One table of the rules.
        passive_defense (Gurps3EV1PassiveDefenseTable): One table of the rules.
        metal_points (Gurps3EV1PointsTable): One table of the rules.
        ablative_points (Gurps3EV1PointsTable): One table of the rules.
        biomorphics (Gurps3EV1BiomorphicsTable): One table of the rules.
        body_traits (Gurps3EV1BodyTraitTable): One table of the rules.
        sealing (Gurps3EV1SealingTable): One table of the rules.
        speed_points (Gurps3EV1PointsTable): One table of the rules.
        aptitudes (Gurps3EV1AptitudeTable): One table of the rules.
        advantage_programs (Gurps3EV1AdvantageProgramTable): One table of the rules.
        personalities (Gurps3EV1PersonalityTable): One table of the rules.
        skill_complexity (Gurps3EV1SkillComplexityTable): One table of the rules.
        utility_programs (Gurps3EV1UtilityTable): One table of the rules.
        attribute_costs (Gurps3EV1ScoreCostTable): One table of the rules.
        st_costs (Gurps3EV1ScoreCostTable): One table of the rules.
        skill_difficulties (Gurps3EV1DifficultyTable): One table of the rules.
    """

    proportions: Gurps3EV1ProportionTable
    brains: Gurps3EV1BrainTable
    brain_sizes: Gurps3EV1BrainSizeTable
    minds: Gurps3EV1MindTable
    brain_traits: Gurps3EV1BrainTraitTable
    tech_levels: Gurps3EV1TechLevelTable
    vision: Gurps3EV1SenseTable
    hearing: Gurps3EV1SenseTable
    smell_taste: Gurps3EV1SenseTable
    communicators: Gurps3EV1CommunicatorTable
    jaws: Gurps3EV1JawTable
    cells: Gurps3EV1CellTable
    endurance_points: Gurps3EV1PointsTable
    areas: Gurps3EV1AreaTable
    frames: Gurps3EV1FrameTable
    hit_points: Gurps3EV1HitsTable
    armor: Gurps3EV1ArmorTable
    passive_defense: Gurps3EV1PassiveDefenseTable
    metal_points: Gurps3EV1PointsTable
    ablative_points: Gurps3EV1PointsTable
    biomorphics: Gurps3EV1BiomorphicsTable
    body_traits: Gurps3EV1BodyTraitTable
    sealing: Gurps3EV1SealingTable
    speed_points: Gurps3EV1PointsTable
    aptitudes: Gurps3EV1AptitudeTable
    advantage_programs: Gurps3EV1AdvantageProgramTable
    personalities: Gurps3EV1PersonalityTable
    skill_complexity: Gurps3EV1SkillComplexityTable
    utility_programs: Gurps3EV1UtilityTable
    attribute_costs: Gurps3EV1ScoreCostTable
    st_costs: Gurps3EV1ScoreCostTable
    skill_difficulties: Gurps3EV1DifficultyTable
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        proportions = self.proportions.to_dict()

        brains = self.brains.to_dict()

        brain_sizes = self.brain_sizes.to_dict()

        minds = self.minds.to_dict()

        brain_traits = self.brain_traits.to_dict()

        tech_levels = self.tech_levels.to_dict()

        vision = self.vision.to_dict()

        hearing = self.hearing.to_dict()

        smell_taste = self.smell_taste.to_dict()

        communicators = self.communicators.to_dict()

        jaws = self.jaws.to_dict()

        cells = self.cells.to_dict()

        endurance_points = self.endurance_points.to_dict()

        areas = self.areas.to_dict()

        frames = self.frames.to_dict()

        hit_points = self.hit_points.to_dict()

        armor = self.armor.to_dict()

        passive_defense = self.passive_defense.to_dict()

        metal_points = self.metal_points.to_dict()

        ablative_points = self.ablative_points.to_dict()

        biomorphics = self.biomorphics.to_dict()

        body_traits = self.body_traits.to_dict()

        sealing = self.sealing.to_dict()

        speed_points = self.speed_points.to_dict()

        aptitudes = self.aptitudes.to_dict()

        advantage_programs = self.advantage_programs.to_dict()

        personalities = self.personalities.to_dict()

        skill_complexity = self.skill_complexity.to_dict()

        utility_programs = self.utility_programs.to_dict()

        attribute_costs = self.attribute_costs.to_dict()

        st_costs = self.st_costs.to_dict()

        skill_difficulties = self.skill_difficulties.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "proportions": proportions,
                "brains": brains,
                "brain_sizes": brain_sizes,
                "minds": minds,
                "brain_traits": brain_traits,
                "tech_levels": tech_levels,
                "vision": vision,
                "hearing": hearing,
                "smell_taste": smell_taste,
                "communicators": communicators,
                "jaws": jaws,
                "cells": cells,
                "endurance_points": endurance_points,
                "areas": areas,
                "frames": frames,
                "hit_points": hit_points,
                "armor": armor,
                "passive_defense": passive_defense,
                "metal_points": metal_points,
                "ablative_points": ablative_points,
                "biomorphics": biomorphics,
                "body_traits": body_traits,
                "sealing": sealing,
                "speed_points": speed_points,
                "aptitudes": aptitudes,
                "advantage_programs": advantage_programs,
                "personalities": personalities,
                "skill_complexity": skill_complexity,
                "utility_programs": utility_programs,
                "attribute_costs": attribute_costs,
                "st_costs": st_costs,
                "skill_difficulties": skill_difficulties,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_3ev1_advantage_program_table import Gurps3EV1AdvantageProgramTable  # noqa: PLC0415
        from ..models.gurps_3ev1_aptitude_table import Gurps3EV1AptitudeTable  # noqa: PLC0415
        from ..models.gurps_3ev1_area_table import Gurps3EV1AreaTable  # noqa: PLC0415
        from ..models.gurps_3ev1_armor_table import Gurps3EV1ArmorTable  # noqa: PLC0415
        from ..models.gurps_3ev1_biomorphics_table import Gurps3EV1BiomorphicsTable  # noqa: PLC0415
        from ..models.gurps_3ev1_body_trait_table import Gurps3EV1BodyTraitTable  # noqa: PLC0415
        from ..models.gurps_3ev1_brain_size_table import Gurps3EV1BrainSizeTable  # noqa: PLC0415
        from ..models.gurps_3ev1_brain_table import Gurps3EV1BrainTable  # noqa: PLC0415
        from ..models.gurps_3ev1_brain_trait_table import Gurps3EV1BrainTraitTable  # noqa: PLC0415
        from ..models.gurps_3ev1_cell_table import Gurps3EV1CellTable  # noqa: PLC0415
        from ..models.gurps_3ev1_communicator_table import Gurps3EV1CommunicatorTable  # noqa: PLC0415
        from ..models.gurps_3ev1_difficulty_table import Gurps3EV1DifficultyTable  # noqa: PLC0415
        from ..models.gurps_3ev1_frame_table import Gurps3EV1FrameTable  # noqa: PLC0415
        from ..models.gurps_3ev1_hits_table import Gurps3EV1HitsTable  # noqa: PLC0415
        from ..models.gurps_3ev1_jaw_table import Gurps3EV1JawTable  # noqa: PLC0415
        from ..models.gurps_3ev1_mind_table import Gurps3EV1MindTable  # noqa: PLC0415
        from ..models.gurps_3ev1_passive_defense_table import Gurps3EV1PassiveDefenseTable  # noqa: PLC0415
        from ..models.gurps_3ev1_personality_table import Gurps3EV1PersonalityTable  # noqa: PLC0415
        from ..models.gurps_3ev1_points_table import Gurps3EV1PointsTable  # noqa: PLC0415
        from ..models.gurps_3ev1_proportion_table import Gurps3EV1ProportionTable  # noqa: PLC0415
        from ..models.gurps_3ev1_score_cost_table import Gurps3EV1ScoreCostTable  # noqa: PLC0415
        from ..models.gurps_3ev1_sealing_table import Gurps3EV1SealingTable  # noqa: PLC0415
        from ..models.gurps_3ev1_sense_table import Gurps3EV1SenseTable  # noqa: PLC0415
        from ..models.gurps_3ev1_skill_complexity_table import Gurps3EV1SkillComplexityTable  # noqa: PLC0415
        from ..models.gurps_3ev1_tech_level_table import Gurps3EV1TechLevelTable  # noqa: PLC0415
        from ..models.gurps_3ev1_utility_table import Gurps3EV1UtilityTable  # noqa: PLC0415

        d = dict(src_dict)
        proportions = Gurps3EV1ProportionTable.from_dict(d.pop("proportions"))

        brains = Gurps3EV1BrainTable.from_dict(d.pop("brains"))

        brain_sizes = Gurps3EV1BrainSizeTable.from_dict(d.pop("brain_sizes"))

        minds = Gurps3EV1MindTable.from_dict(d.pop("minds"))

        brain_traits = Gurps3EV1BrainTraitTable.from_dict(d.pop("brain_traits"))

        tech_levels = Gurps3EV1TechLevelTable.from_dict(d.pop("tech_levels"))

        vision = Gurps3EV1SenseTable.from_dict(d.pop("vision"))

        hearing = Gurps3EV1SenseTable.from_dict(d.pop("hearing"))

        smell_taste = Gurps3EV1SenseTable.from_dict(d.pop("smell_taste"))

        communicators = Gurps3EV1CommunicatorTable.from_dict(d.pop("communicators"))

        jaws = Gurps3EV1JawTable.from_dict(d.pop("jaws"))

        cells = Gurps3EV1CellTable.from_dict(d.pop("cells"))

        endurance_points = Gurps3EV1PointsTable.from_dict(d.pop("endurance_points"))

        areas = Gurps3EV1AreaTable.from_dict(d.pop("areas"))

        frames = Gurps3EV1FrameTable.from_dict(d.pop("frames"))

        hit_points = Gurps3EV1HitsTable.from_dict(d.pop("hit_points"))

        armor = Gurps3EV1ArmorTable.from_dict(d.pop("armor"))

        passive_defense = Gurps3EV1PassiveDefenseTable.from_dict(d.pop("passive_defense"))

        metal_points = Gurps3EV1PointsTable.from_dict(d.pop("metal_points"))

        ablative_points = Gurps3EV1PointsTable.from_dict(d.pop("ablative_points"))

        biomorphics = Gurps3EV1BiomorphicsTable.from_dict(d.pop("biomorphics"))

        body_traits = Gurps3EV1BodyTraitTable.from_dict(d.pop("body_traits"))

        sealing = Gurps3EV1SealingTable.from_dict(d.pop("sealing"))

        speed_points = Gurps3EV1PointsTable.from_dict(d.pop("speed_points"))

        aptitudes = Gurps3EV1AptitudeTable.from_dict(d.pop("aptitudes"))

        advantage_programs = Gurps3EV1AdvantageProgramTable.from_dict(d.pop("advantage_programs"))

        personalities = Gurps3EV1PersonalityTable.from_dict(d.pop("personalities"))

        skill_complexity = Gurps3EV1SkillComplexityTable.from_dict(d.pop("skill_complexity"))

        utility_programs = Gurps3EV1UtilityTable.from_dict(d.pop("utility_programs"))

        attribute_costs = Gurps3EV1ScoreCostTable.from_dict(d.pop("attribute_costs"))

        st_costs = Gurps3EV1ScoreCostTable.from_dict(d.pop("st_costs"))

        skill_difficulties = Gurps3EV1DifficultyTable.from_dict(d.pop("skill_difficulties"))

        gurps_3ev1_tables = cls(
            proportions=proportions,
            brains=brains,
            brain_sizes=brain_sizes,
            minds=minds,
            brain_traits=brain_traits,
            tech_levels=tech_levels,
            vision=vision,
            hearing=hearing,
            smell_taste=smell_taste,
            communicators=communicators,
            jaws=jaws,
            cells=cells,
            endurance_points=endurance_points,
            areas=areas,
            frames=frames,
            hit_points=hit_points,
            armor=armor,
            passive_defense=passive_defense,
            metal_points=metal_points,
            ablative_points=ablative_points,
            biomorphics=biomorphics,
            body_traits=body_traits,
            sealing=sealing,
            speed_points=speed_points,
            aptitudes=aptitudes,
            advantage_programs=advantage_programs,
            personalities=personalities,
            skill_complexity=skill_complexity,
            utility_programs=utility_programs,
            attribute_costs=attribute_costs,
            st_costs=st_costs,
            skill_difficulties=skill_difficulties,
        )

        gurps_3ev1_tables.additional_properties = d
        return gurps_3ev1_tables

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
