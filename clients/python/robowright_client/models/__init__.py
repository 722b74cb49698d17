"""Contains all the data models used in inputs/outputs"""

from .design_field import DesignField
from .field_error import FieldError
from .finding import Finding
from .gurps_3ev1_advantage_id import Gurps3EV1AdvantageId
from .gurps_3ev1_advantage_program import Gurps3EV1AdvantageProgram
from .gurps_3ev1_advantage_program_row import Gurps3EV1AdvantageProgramRow
from .gurps_3ev1_advantage_program_table import Gurps3EV1AdvantageProgramTable
from .gurps_3ev1_appearance import Gurps3EV1Appearance
from .gurps_3ev1_aptitude import Gurps3EV1Aptitude
from .gurps_3ev1_aptitude_row import Gurps3EV1AptitudeRow
from .gurps_3ev1_aptitude_table import Gurps3EV1AptitudeTable
from .gurps_3ev1_area_row import Gurps3EV1AreaRow
from .gurps_3ev1_area_table import Gurps3EV1AreaTable
from .gurps_3ev1_arm_power import Gurps3EV1ArmPower
from .gurps_3ev1_armor import Gurps3EV1Armor
from .gurps_3ev1_armor_row import Gurps3EV1ArmorRow
from .gurps_3ev1_armor_table import Gurps3EV1ArmorTable
from .gurps_3ev1_armor_type import Gurps3EV1ArmorType
from .gurps_3ev1_batch import Gurps3EV1Batch
from .gurps_3ev1_batch_results import Gurps3EV1BatchResults
from .gurps_3ev1_biomorphics import Gurps3EV1Biomorphics
from .gurps_3ev1_biomorphics_row import Gurps3EV1BiomorphicsRow
from .gurps_3ev1_biomorphics_table import Gurps3EV1BiomorphicsTable
from .gurps_3ev1_biomorphics_type import Gurps3EV1BiomorphicsType
from .gurps_3ev1_body_part import Gurps3EV1BodyPart
from .gurps_3ev1_brain import Gurps3EV1Brain
from .gurps_3ev1_brain_row import Gurps3EV1BrainRow
from .gurps_3ev1_brain_size_row import Gurps3EV1BrainSizeRow
from .gurps_3ev1_brain_size_table import Gurps3EV1BrainSizeTable
from .gurps_3ev1_brain_table import Gurps3EV1BrainTable
from .gurps_3ev1_brain_trait_row import Gurps3EV1BrainTraitRow
from .gurps_3ev1_brain_trait_table import Gurps3EV1BrainTraitTable
from .gurps_3ev1_brain_type import Gurps3EV1BrainType
from .gurps_3ev1_catalog import Gurps3EV1Catalog
from .gurps_3ev1_cell_row import Gurps3EV1CellRow
from .gurps_3ev1_cell_table import Gurps3EV1CellTable
from .gurps_3ev1_cell_type import Gurps3EV1CellType
from .gurps_3ev1_cells import Gurps3EV1Cells
from .gurps_3ev1_communicator_row import Gurps3EV1CommunicatorRow
from .gurps_3ev1_communicator_table import Gurps3EV1CommunicatorTable
from .gurps_3ev1_communicators import Gurps3EV1Communicators
from .gurps_3ev1_compartment import Gurps3EV1Compartment
from .gurps_3ev1_design import Gurps3EV1Design
from .gurps_3ev1_difficulty import Gurps3EV1Difficulty
from .gurps_3ev1_difficulty_row import Gurps3EV1DifficultyRow
from .gurps_3ev1_difficulty_table import Gurps3EV1DifficultyTable
from .gurps_3ev1_disadvantage import Gurps3EV1Disadvantage
from .gurps_3ev1_example import Gurps3EV1Example
from .gurps_3ev1_examples import Gurps3EV1Examples
from .gurps_3ev1_fitting import Gurps3EV1Fitting
from .gurps_3ev1_frame import Gurps3EV1Frame
from .gurps_3ev1_frame_row import Gurps3EV1FrameRow
from .gurps_3ev1_frame_table import Gurps3EV1FrameTable
from .gurps_3ev1_hearing import Gurps3EV1Hearing
from .gurps_3ev1_hit_points import Gurps3EV1HitPoints
from .gurps_3ev1_house_rules import Gurps3EV1HouseRules
from .gurps_3ev1_installed_program import Gurps3EV1InstalledProgram
from .gurps_3ev1_jaw import Gurps3EV1Jaw
from .gurps_3ev1_jaw_row import Gurps3EV1JawRow
from .gurps_3ev1_jaw_table import Gurps3EV1JawTable
from .gurps_3ev1_location import Gurps3EV1Location
from .gurps_3ev1_mind import Gurps3EV1Mind
from .gurps_3ev1_mind_row import Gurps3EV1MindRow
from .gurps_3ev1_mind_table import Gurps3EV1MindTable
from .gurps_3ev1_other_advantage_program import Gurps3EV1OtherAdvantageProgram
from .gurps_3ev1_passive_defense_row import Gurps3EV1PassiveDefenseRow
from .gurps_3ev1_passive_defense_table import Gurps3EV1PassiveDefenseTable
from .gurps_3ev1_personality_program import Gurps3EV1PersonalityProgram
from .gurps_3ev1_personality_row import Gurps3EV1PersonalityRow
from .gurps_3ev1_personality_table import Gurps3EV1PersonalityTable
from .gurps_3ev1_personality_type import Gurps3EV1PersonalityType
from .gurps_3ev1_points_row import Gurps3EV1PointsRow
from .gurps_3ev1_points_table import Gurps3EV1PointsTable
from .gurps_3ev1_programs import Gurps3EV1Programs
from .gurps_3ev1_proportion_row import Gurps3EV1ProportionRow
from .gurps_3ev1_proportion_table import Gurps3EV1ProportionTable
from .gurps_3ev1_proportions import Gurps3EV1Proportions
from .gurps_3ev1_rated_skill import Gurps3EV1RatedSkill
from .gurps_3ev1_result import Gurps3EV1Result
from .gurps_3ev1_score_cost_row import Gurps3EV1ScoreCostRow
from .gurps_3ev1_score_cost_table import Gurps3EV1ScoreCostTable
from .gurps_3ev1_sealing import Gurps3EV1Sealing
from .gurps_3ev1_sealing_row import Gurps3EV1SealingRow
from .gurps_3ev1_sealing_table import Gurps3EV1SealingTable
from .gurps_3ev1_sense_row import Gurps3EV1SenseRow
from .gurps_3ev1_sense_table import Gurps3EV1SenseTable
from .gurps_3ev1_sensors import Gurps3EV1Sensors
from .gurps_3ev1_sheet import Gurps3EV1Sheet
from .gurps_3ev1_skill import Gurps3EV1Skill
from .gurps_3ev1_skill_complexity_row import Gurps3EV1SkillComplexityRow
from .gurps_3ev1_skill_complexity_table import Gurps3EV1SkillComplexityTable
from .gurps_3ev1_skill_kind import Gurps3EV1SkillKind
from .gurps_3ev1_structure import Gurps3EV1Structure
from .gurps_3ev1_tables import Gurps3EV1Tables
from .gurps_3ev1_tech_level_row import Gurps3EV1TechLevelRow
from .gurps_3ev1_tech_level_table import Gurps3EV1TechLevelTable
from .gurps_3ev1_utility import Gurps3EV1Utility
from .gurps_3ev1_utility_row import Gurps3EV1UtilityRow
from .gurps_3ev1_utility_table import Gurps3EV1UtilityTable
from .gurps_3ev1_vision import Gurps3EV1Vision
from .health import Health
from .house_table_use import HouseTableUse
from .ledger import Ledger
from .line import Line
from .option import Option
from .origin import Origin
from .problem import Problem
from .ruleset_summary import RulesetSummary
from .rulesets import Rulesets
from .ruling import Ruling
from .rulings import Rulings
from .status import Status
from .step import Step

__all__ = (
    "DesignField",
    "FieldError",
    "Finding",
    "Gurps3EV1AdvantageId",
    "Gurps3EV1AdvantageProgram",
    "Gurps3EV1AdvantageProgramRow",
    "Gurps3EV1AdvantageProgramTable",
    "Gurps3EV1Appearance",
    "Gurps3EV1Aptitude",
    "Gurps3EV1AptitudeRow",
    "Gurps3EV1AptitudeTable",
    "Gurps3EV1AreaRow",
    "Gurps3EV1AreaTable",
    "Gurps3EV1Armor",
    "Gurps3EV1ArmorRow",
    "Gurps3EV1ArmorTable",
    "Gurps3EV1ArmorType",
    "Gurps3EV1ArmPower",
    "Gurps3EV1Batch",
    "Gurps3EV1BatchResults",
    "Gurps3EV1Biomorphics",
    "Gurps3EV1BiomorphicsRow",
    "Gurps3EV1BiomorphicsTable",
    "Gurps3EV1BiomorphicsType",
    "Gurps3EV1BodyPart",
    "Gurps3EV1Brain",
    "Gurps3EV1BrainRow",
    "Gurps3EV1BrainSizeRow",
    "Gurps3EV1BrainSizeTable",
    "Gurps3EV1BrainTable",
    "Gurps3EV1BrainTraitRow",
    "Gurps3EV1BrainTraitTable",
    "Gurps3EV1BrainType",
    "Gurps3EV1Catalog",
    "Gurps3EV1CellRow",
    "Gurps3EV1Cells",
    "Gurps3EV1CellTable",
    "Gurps3EV1CellType",
    "Gurps3EV1CommunicatorRow",
    "Gurps3EV1Communicators",
    "Gurps3EV1CommunicatorTable",
    "Gurps3EV1Compartment",
    "Gurps3EV1Design",
    "Gurps3EV1Difficulty",
    "Gurps3EV1DifficultyRow",
    "Gurps3EV1DifficultyTable",
    "Gurps3EV1Disadvantage",
    "Gurps3EV1Example",
    "Gurps3EV1Examples",
    "Gurps3EV1Fitting",
    "Gurps3EV1Frame",
    "Gurps3EV1FrameRow",
    "Gurps3EV1FrameTable",
    "Gurps3EV1Hearing",
    "Gurps3EV1HitPoints",
    "Gurps3EV1HouseRules",
    "Gurps3EV1InstalledProgram",
    "Gurps3EV1Jaw",
    "Gurps3EV1JawRow",
    "Gurps3EV1JawTable",
    "Gurps3EV1Location",
    "Gurps3EV1Mind",
    "Gurps3EV1MindRow",
    "Gurps3EV1MindTable",
    "Gurps3EV1OtherAdvantageProgram",
    "Gurps3EV1PassiveDefenseRow",
    "Gurps3EV1PassiveDefenseTable",
    "Gurps3EV1PersonalityProgram",
    "Gurps3EV1PersonalityRow",
    "Gurps3EV1PersonalityTable",
    "Gurps3EV1PersonalityType",
    "Gurps3EV1PointsRow",
    "Gurps3EV1PointsTable",
    "Gurps3EV1Programs",
    "Gurps3EV1ProportionRow",
    "Gurps3EV1Proportions",
    "Gurps3EV1ProportionTable",
    "Gurps3EV1RatedSkill",
    "Gurps3EV1Result",
    "Gurps3EV1ScoreCostRow",
    "Gurps3EV1ScoreCostTable",
    "Gurps3EV1Sealing",
    "Gurps3EV1SealingRow",
    "Gurps3EV1SealingTable",
    "Gurps3EV1SenseRow",
    "Gurps3EV1SenseTable",
    "Gurps3EV1Sensors",
    "Gurps3EV1Sheet",
    "Gurps3EV1Skill",
    "Gurps3EV1SkillComplexityRow",
    "Gurps3EV1SkillComplexityTable",
    "Gurps3EV1SkillKind",
    "Gurps3EV1Structure",
    "Gurps3EV1Tables",
    "Gurps3EV1TechLevelRow",
    "Gurps3EV1TechLevelTable",
    "Gurps3EV1Utility",
    "Gurps3EV1UtilityRow",
    "Gurps3EV1UtilityTable",
    "Gurps3EV1Vision",
    "Health",
    "HouseTableUse",
    "Ledger",
    "Line",
    "Option",
    "Origin",
    "Problem",
    "Rulesets",
    "RulesetSummary",
    "Ruling",
    "Rulings",
    "Status",
    "Step",
)
