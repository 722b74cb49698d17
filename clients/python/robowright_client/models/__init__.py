"""Contains all the data models used in inputs/outputs"""

from .bound_side import BoundSide
from .clash import Clash
from .conflict import Conflict
from .d20_future_v1_accessory import D20FutureV1Accessory
from .d20_future_v1_accessory_row import D20FutureV1AccessoryRow
from .d20_future_v1_accessory_table import D20FutureV1AccessoryTable
from .d20_future_v1_armor import D20FutureV1Armor
from .d20_future_v1_armor_row import D20FutureV1ArmorRow
from .d20_future_v1_armor_table import D20FutureV1ArmorTable
from .d20_future_v1_attack import D20FutureV1Attack
from .d20_future_v1_attack_means import D20FutureV1AttackMeans
from .d20_future_v1_batch import D20FutureV1Batch
from .d20_future_v1_batch_results import D20FutureV1BatchResults
from .d20_future_v1_body import D20FutureV1Body
from .d20_future_v1_body_upgrades import D20FutureV1BodyUpgrades
from .d20_future_v1_catalog import D20FutureV1Catalog
from .d20_future_v1_check_method import D20FutureV1CheckMethod
from .d20_future_v1_class_id import D20FutureV1ClassId
from .d20_future_v1_class_levels import D20FutureV1ClassLevels
from .d20_future_v1_class_row import D20FutureV1ClassRow
from .d20_future_v1_class_table import D20FutureV1ClassTable
from .d20_future_v1_condition import D20FutureV1Condition
from .d20_future_v1_damage_outcome import D20FutureV1DamageOutcome
from .d20_future_v1_damage_request import D20FutureV1DamageRequest
from .d20_future_v1_damage_type import D20FutureV1DamageType
from .d20_future_v1_damaged import D20FutureV1Damaged
from .d20_future_v1_design import D20FutureV1Design
from .d20_future_v1_example import D20FutureV1Example
from .d20_future_v1_examples import D20FutureV1Examples
from .d20_future_v1_feat import D20FutureV1Feat
from .d20_future_v1_feat_id import D20FutureV1FeatId
from .d20_future_v1_feat_net import D20FutureV1FeatNet
from .d20_future_v1_feat_row import D20FutureV1FeatRow
from .d20_future_v1_feat_row_bonuses import D20FutureV1FeatRowBonuses
from .d20_future_v1_feat_table import D20FutureV1FeatTable
from .d20_future_v1_fittings_row import D20FutureV1FittingsRow
from .d20_future_v1_fittings_table import D20FutureV1FittingsTable
from .d20_future_v1_fixed_design import D20FutureV1FixedDesign
from .d20_future_v1_fixed_hero import D20FutureV1FixedHero
from .d20_future_v1_fixed_house_rules import D20FutureV1FixedHouseRules
from .d20_future_v1_fixed_software import D20FutureV1FixedSoftware
from .d20_future_v1_fixed_upgrades import D20FutureV1FixedUpgrades
from .d20_future_v1_frame import D20FutureV1Frame
from .d20_future_v1_frame_row import D20FutureV1FrameRow
from .d20_future_v1_frame_size_row import D20FutureV1FrameSizeRow
from .d20_future_v1_frame_size_table import D20FutureV1FrameSizeTable
from .d20_future_v1_frame_table import D20FutureV1FrameTable
from .d20_future_v1_generated import D20FutureV1Generated
from .d20_future_v1_hero import D20FutureV1Hero
from .d20_future_v1_house_price_row import D20FutureV1HousePriceRow
from .d20_future_v1_house_price_table import D20FutureV1HousePriceTable
from .d20_future_v1_house_rules import D20FutureV1HouseRules
from .d20_future_v1_house_tables import D20FutureV1HouseTables
from .d20_future_v1_learned_skill import D20FutureV1LearnedSkill
from .d20_future_v1_listed_frame import D20FutureV1ListedFrame
from .d20_future_v1_locomotion import D20FutureV1Locomotion
from .d20_future_v1_locomotion_row import D20FutureV1LocomotionRow
from .d20_future_v1_locomotion_table import D20FutureV1LocomotionTable
from .d20_future_v1_locomotion_type import D20FutureV1LocomotionType
from .d20_future_v1_manipulator import D20FutureV1Manipulator
from .d20_future_v1_manipulator_row import D20FutureV1ManipulatorRow
from .d20_future_v1_manipulator_table import D20FutureV1ManipulatorTable
from .d20_future_v1_mental import D20FutureV1Mental
from .d20_future_v1_need import D20FutureV1Need
from .d20_future_v1_needed_kit import D20FutureV1NeededKit
from .d20_future_v1_odds import D20FutureV1Odds
from .d20_future_v1_order import D20FutureV1Order
from .d20_future_v1_part import D20FutureV1Part
from .d20_future_v1_part_kind import D20FutureV1PartKind
from .d20_future_v1_part_row import D20FutureV1PartRow
from .d20_future_v1_part_table import D20FutureV1PartTable
from .d20_future_v1_posture import D20FutureV1Posture
from .d20_future_v1_price_row import D20FutureV1PriceRow
from .d20_future_v1_price_table import D20FutureV1PriceTable
from .d20_future_v1_rated_skill import D20FutureV1RatedSkill
from .d20_future_v1_repair import D20FutureV1Repair
from .d20_future_v1_repair_dc_row import D20FutureV1RepairDcRow
from .d20_future_v1_repair_dc_table import D20FutureV1RepairDcTable
from .d20_future_v1_restriction import D20FutureV1Restriction
from .d20_future_v1_restriction_row import D20FutureV1RestrictionRow
from .d20_future_v1_restriction_table import D20FutureV1RestrictionTable
from .d20_future_v1_result import D20FutureV1Result
from .d20_future_v1_role import D20FutureV1Role
from .d20_future_v1_sensor_row import D20FutureV1SensorRow
from .d20_future_v1_sensor_table import D20FutureV1SensorTable
from .d20_future_v1_sensors import D20FutureV1Sensors
from .d20_future_v1_sheet import D20FutureV1Sheet
from .d20_future_v1_size import D20FutureV1Size
from .d20_future_v1_size_row import D20FutureV1SizeRow
from .d20_future_v1_size_table import D20FutureV1SizeTable
from .d20_future_v1_skill import D20FutureV1Skill
from .d20_future_v1_skill_id import D20FutureV1SkillId
from .d20_future_v1_skill_net import D20FutureV1SkillNet
from .d20_future_v1_skill_row import D20FutureV1SkillRow
from .d20_future_v1_skill_table import D20FutureV1SkillTable
from .d20_future_v1_software import D20FutureV1Software
from .d20_future_v1_software_row import D20FutureV1SoftwareRow
from .d20_future_v1_software_table import D20FutureV1SoftwareTable
from .d20_future_v1_speed import D20FutureV1Speed
from .d20_future_v1_stand_in_row import D20FutureV1StandInRow
from .d20_future_v1_stand_in_table import D20FutureV1StandInTable
from .d20_future_v1_suit_row import D20FutureV1SuitRow
from .d20_future_v1_suit_table import D20FutureV1SuitTable
from .d20_future_v1_tables import D20FutureV1Tables
from .d20_future_v1_tool import D20FutureV1Tool
from .d20_future_v1_tool_kit import D20FutureV1ToolKit
from .d20_future_v1_tools_row import D20FutureV1ToolsRow
from .d20_future_v1_tools_table import D20FutureV1ToolsTable
from .d20_future_v1_transplant_outcome import D20FutureV1TransplantOutcome
from .d20_future_v1_transplant_request import D20FutureV1TransplantRequest
from .d20_future_v1_transplanted import D20FutureV1Transplanted
from .d20_future_v1_unlisted_frame import D20FutureV1UnlistedFrame
from .d20_future_v1_unpriced_accessory import D20FutureV1UnpricedAccessory
from .d20_future_v1_upgrades import D20FutureV1Upgrades
from .d20_future_v1_weapon import D20FutureV1Weapon
from .d20_future_v1_weapon_row import D20FutureV1WeaponRow
from .d20_future_v1_weapon_table import D20FutureV1WeaponTable
from .d20_future_v1_weapon_type import D20FutureV1WeaponType
from .design_field import DesignField
from .field_error import FieldError
from .finding import Finding
from .gamma_world_v1_allowance_row import GammaWorldV1AllowanceRow
from .gamma_world_v1_allowance_table import GammaWorldV1AllowanceTable
from .gamma_world_v1_armor_row import GammaWorldV1ArmorRow
from .gamma_world_v1_armor_table import GammaWorldV1ArmorTable
from .gamma_world_v1_attack import GammaWorldV1Attack
from .gamma_world_v1_batch import GammaWorldV1Batch
from .gamma_world_v1_batch_results import GammaWorldV1BatchResults
from .gamma_world_v1_catalog import GammaWorldV1Catalog
from .gamma_world_v1_character import GammaWorldV1Character
from .gamma_world_v1_control import GammaWorldV1Control
from .gamma_world_v1_counted_row import GammaWorldV1CountedRow
from .gamma_world_v1_counted_table import GammaWorldV1CountedTable
from .gamma_world_v1_design import GammaWorldV1Design
from .gamma_world_v1_drive import GammaWorldV1Drive
from .gamma_world_v1_entry_row import GammaWorldV1EntryRow
from .gamma_world_v1_entry_table import GammaWorldV1EntryTable
from .gamma_world_v1_example import GammaWorldV1Example
from .gamma_world_v1_examples import GammaWorldV1Examples
from .gamma_world_v1_feature import GammaWorldV1Feature
from .gamma_world_v1_final_scores import GammaWorldV1FinalScores
from .gamma_world_v1_fixed_character import GammaWorldV1FixedCharacter
from .gamma_world_v1_fixed_design import GammaWorldV1FixedDesign
from .gamma_world_v1_fixed_number_encountered import GammaWorldV1FixedNumberEncountered
from .gamma_world_v1_generated import GammaWorldV1Generated
from .gamma_world_v1_house_tables import GammaWorldV1HouseTables
from .gamma_world_v1_kind import GammaWorldV1Kind
from .gamma_world_v1_limb import GammaWorldV1Limb
from .gamma_world_v1_locomotion_row import GammaWorldV1LocomotionRow
from .gamma_world_v1_locomotion_table import GammaWorldV1LocomotionTable
from .gamma_world_v1_mode import GammaWorldV1Mode
from .gamma_world_v1_mode_row import GammaWorldV1ModeRow
from .gamma_world_v1_mode_table import GammaWorldV1ModeTable
from .gamma_world_v1_movement import GammaWorldV1Movement
from .gamma_world_v1_mutation import GammaWorldV1Mutation
from .gamma_world_v1_number_encountered import GammaWorldV1NumberEncountered
from .gamma_world_v1_original_design_row import GammaWorldV1OriginalDesignRow
from .gamma_world_v1_original_design_table import GammaWorldV1OriginalDesignTable
from .gamma_world_v1_part_row import GammaWorldV1PartRow
from .gamma_world_v1_part_set import GammaWorldV1PartSet
from .gamma_world_v1_part_table import GammaWorldV1PartTable
from .gamma_world_v1_profile_row import GammaWorldV1ProfileRow
from .gamma_world_v1_profile_table import GammaWorldV1ProfileTable
from .gamma_world_v1_purpose import GammaWorldV1Purpose
from .gamma_world_v1_request import GammaWorldV1Request
from .gamma_world_v1_result import GammaWorldV1Result
from .gamma_world_v1_robot_type import GammaWorldV1RobotType
from .gamma_world_v1_role import GammaWorldV1Role
from .gamma_world_v1_score_dice_row import GammaWorldV1ScoreDiceRow
from .gamma_world_v1_score_dice_table import GammaWorldV1ScoreDiceTable
from .gamma_world_v1_scores import GammaWorldV1Scores
from .gamma_world_v1_sensor_code import GammaWorldV1SensorCode
from .gamma_world_v1_sensor_roll import GammaWorldV1SensorRoll
from .gamma_world_v1_sensor_row import GammaWorldV1SensorRow
from .gamma_world_v1_sensor_table import GammaWorldV1SensorTable
from .gamma_world_v1_sheet import GammaWorldV1Sheet
from .gamma_world_v1_size import GammaWorldV1Size
from .gamma_world_v1_size_row import GammaWorldV1SizeRow
from .gamma_world_v1_size_table import GammaWorldV1SizeTable
from .gamma_world_v1_standing import GammaWorldV1Standing
from .gamma_world_v1_stock import GammaWorldV1Stock
from .gamma_world_v1_tables import GammaWorldV1Tables
from .gamma_world_v1_type_row import GammaWorldV1TypeRow
from .gamma_world_v1_type_table import GammaWorldV1TypeTable
from .gamma_world_v1_weapon_row import GammaWorldV1WeaponRow
from .gamma_world_v1_weapon_table import GammaWorldV1WeaponTable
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
from .gurps_3ev1_body_trait_row import Gurps3EV1BodyTraitRow
from .gurps_3ev1_body_trait_table import Gurps3EV1BodyTraitTable
from .gurps_3ev1_bounds import Gurps3EV1Bounds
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
from .gurps_3ev1_fixed_appearance import Gurps3EV1FixedAppearance
from .gurps_3ev1_fixed_armor import Gurps3EV1FixedArmor
from .gurps_3ev1_fixed_biomorphics import Gurps3EV1FixedBiomorphics
from .gurps_3ev1_fixed_brain import Gurps3EV1FixedBrain
from .gurps_3ev1_fixed_communicators import Gurps3EV1FixedCommunicators
from .gurps_3ev1_fixed_design import Gurps3EV1FixedDesign
from .gurps_3ev1_fixed_house_rules import Gurps3EV1FixedHouseRules
from .gurps_3ev1_fixed_jaw import Gurps3EV1FixedJaw
from .gurps_3ev1_fixed_programs import Gurps3EV1FixedPrograms
from .gurps_3ev1_fixed_proportions import Gurps3EV1FixedProportions
from .gurps_3ev1_fixed_sensors import Gurps3EV1FixedSensors
from .gurps_3ev1_fixed_structure import Gurps3EV1FixedStructure
from .gurps_3ev1_flaw import Gurps3EV1Flaw
from .gurps_3ev1_frame import Gurps3EV1Frame
from .gurps_3ev1_frame_row import Gurps3EV1FrameRow
from .gurps_3ev1_frame_table import Gurps3EV1FrameTable
from .gurps_3ev1_generate_robots import Gurps3EV1GenerateRobots
from .gurps_3ev1_generated import Gurps3EV1Generated
from .gurps_3ev1_goal import Gurps3EV1Goal
from .gurps_3ev1_hearing import Gurps3EV1Hearing
from .gurps_3ev1_hit_points import Gurps3EV1HitPoints
from .gurps_3ev1_hits_row import Gurps3EV1HitsRow
from .gurps_3ev1_hits_table import Gurps3EV1HitsTable
from .gurps_3ev1_house_rules import Gurps3EV1HouseRules
from .gurps_3ev1_installed_program import Gurps3EV1InstalledProgram
from .gurps_3ev1_jaw import Gurps3EV1Jaw
from .gurps_3ev1_jaw_row import Gurps3EV1JawRow
from .gurps_3ev1_jaw_table import Gurps3EV1JawTable
from .gurps_3ev1_location import Gurps3EV1Location
from .gurps_3ev1_mind import Gurps3EV1Mind
from .gurps_3ev1_mind_row import Gurps3EV1MindRow
from .gurps_3ev1_mind_table import Gurps3EV1MindTable
from .gurps_3ev1_optimize_request import Gurps3EV1OptimizeRequest
from .gurps_3ev1_optimized import Gurps3EV1Optimized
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
from .gurps_3ev1_role import Gurps3EV1Role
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
from .gurps_4ev1_add_on import Gurps4EV1AddOn
from .gurps_4ev1_batch import Gurps4EV1Batch
from .gurps_4ev1_batch_results import Gurps4EV1BatchResults
from .gurps_4ev1_bounds import Gurps4EV1Bounds
from .gurps_4ev1_capability import Gurps4EV1Capability
from .gurps_4ev1_capability_row import Gurps4EV1CapabilityRow
from .gurps_4ev1_capability_table import Gurps4EV1CapabilityTable
from .gurps_4ev1_catalog import Gurps4EV1Catalog
from .gurps_4ev1_damage_row import Gurps4EV1DamageRow
from .gurps_4ev1_damage_table import Gurps4EV1DamageTable
from .gurps_4ev1_design import Gurps4EV1Design
from .gurps_4ev1_drive_row import Gurps4EV1DriveRow
from .gurps_4ev1_drive_table import Gurps4EV1DriveTable
from .gurps_4ev1_duration_row import Gurps4EV1DurationRow
from .gurps_4ev1_duration_table import Gurps4EV1DurationTable
from .gurps_4ev1_ecm import Gurps4EV1Ecm
from .gurps_4ev1_ecm_row import Gurps4EV1EcmRow
from .gurps_4ev1_ecm_table import Gurps4EV1EcmTable
from .gurps_4ev1_example import Gurps4EV1Example
from .gurps_4ev1_examples import Gurps4EV1Examples
from .gurps_4ev1_export_gcs_response_200 import Gurps4EV1ExportGcsResponse200
from .gurps_4ev1_feature import Gurps4EV1Feature
from .gurps_4ev1_feature_id import Gurps4EV1FeatureId
from .gurps_4ev1_feature_row import Gurps4EV1FeatureRow
from .gurps_4ev1_feature_table import Gurps4EV1FeatureTable
from .gurps_4ev1_fixed_design import Gurps4EV1FixedDesign
from .gurps_4ev1_flaw import Gurps4EV1Flaw
from .gurps_4ev1_fuel_target import Gurps4EV1FuelTarget
from .gurps_4ev1_generate_robots import Gurps4EV1GenerateRobots
from .gurps_4ev1_generated import Gurps4EV1Generated
from .gurps_4ev1_goal import Gurps4EV1Goal
from .gurps_4ev1_grant import Gurps4EV1Grant
from .gurps_4ev1_grant_table import Gurps4EV1GrantTable
from .gurps_4ev1_house_tables import Gurps4EV1HouseTables
from .gurps_4ev1_location import Gurps4EV1Location
from .gurps_4ev1_location_row import Gurps4EV1LocationRow
from .gurps_4ev1_location_table import Gurps4EV1LocationTable
from .gurps_4ev1_mode import Gurps4EV1Mode
from .gurps_4ev1_mode_pace import Gurps4EV1ModePace
from .gurps_4ev1_mode_row import Gurps4EV1ModeRow
from .gurps_4ev1_mode_table import Gurps4EV1ModeTable
from .gurps_4ev1_modifier import Gurps4EV1Modifier
from .gurps_4ev1_mount import Gurps4EV1Mount
from .gurps_4ev1_movement import Gurps4EV1Movement
from .gurps_4ev1_optimize_request import Gurps4EV1OptimizeRequest
from .gurps_4ev1_optimized import Gurps4EV1Optimized
from .gurps_4ev1_pace import Gurps4EV1Pace
from .gurps_4ev1_parameter import Gurps4EV1Parameter
from .gurps_4ev1_play_note import Gurps4EV1PlayNote
from .gurps_4ev1_progression_row import Gurps4EV1ProgressionRow
from .gurps_4ev1_progression_table import Gurps4EV1ProgressionTable
from .gurps_4ev1_quality_row import Gurps4EV1QualityRow
from .gurps_4ev1_quality_table import Gurps4EV1QualityTable
from .gurps_4ev1_range_row import Gurps4EV1RangeRow
from .gurps_4ev1_range_table import Gurps4EV1RangeTable
from .gurps_4ev1_result import Gurps4EV1Result
from .gurps_4ev1_role import Gurps4EV1Role
from .gurps_4ev1_sensor import Gurps4EV1Sensor
from .gurps_4ev1_sensor_id import Gurps4EV1SensorId
from .gurps_4ev1_sensor_row import Gurps4EV1SensorRow
from .gurps_4ev1_sensor_table import Gurps4EV1SensorTable
from .gurps_4ev1_sheet import Gurps4EV1Sheet
from .gurps_4ev1_sheet_dr_by_location import Gurps4EV1SheetDRByLocation
from .gurps_4ev1_size_row import Gurps4EV1SizeRow
from .gurps_4ev1_size_table import Gurps4EV1SizeTable
from .gurps_4ev1_step_row import Gurps4EV1StepRow
from .gurps_4ev1_step_table import Gurps4EV1StepTable
from .gurps_4ev1_stepped_feature import Gurps4EV1SteppedFeature
from .gurps_4ev1_tables import Gurps4EV1Tables
from .gurps_4ev1_trait import Gurps4EV1Trait
from .gurps_4ev1_trait_kind import Gurps4EV1TraitKind
from .gurps_4ev1_trait_row import Gurps4EV1TraitRow
from .gurps_4ev1_trait_table import Gurps4EV1TraitTable
from .gurps_4ev1_wings import Gurps4EV1Wings
from .health import Health
from .house_table_use import HouseTableUse
from .ledger import Ledger
from .line import Line
from .obstacle import Obstacle
from .option import Option
from .option_table import OptionTable
from .origin import Origin
from .problem import Problem
from .roll import Roll
from .ruleset_summary import RulesetSummary
from .rulesets import Rulesets
from .ruling import Ruling
from .rulings import Rulings
from .star_frontiers_v1_add_on_kind import StarFrontiersV1AddOnKind
from .star_frontiers_v1_add_on_row import StarFrontiersV1AddOnRow
from .star_frontiers_v1_add_on_table import StarFrontiersV1AddOnTable
from .star_frontiers_v1_armor import StarFrontiersV1Armor
from .star_frontiers_v1_armor_row import StarFrontiersV1ArmorRow
from .star_frontiers_v1_armor_table import StarFrontiersV1ArmorTable
from .star_frontiers_v1_attempt import StarFrontiersV1Attempt
from .star_frontiers_v1_attempt_request import StarFrontiersV1AttemptRequest
from .star_frontiers_v1_batch import StarFrontiersV1Batch
from .star_frontiers_v1_batch_results import StarFrontiersV1BatchResults
from .star_frontiers_v1_bi_mod_row import StarFrontiersV1BiModRow
from .star_frontiers_v1_bi_mod_table import StarFrontiersV1BiModTable
from .star_frontiers_v1_body_rating_row import StarFrontiersV1BodyRatingRow
from .star_frontiers_v1_body_rating_table import StarFrontiersV1BodyRatingTable
from .star_frontiers_v1_body_row import StarFrontiersV1BodyRow
from .star_frontiers_v1_body_table import StarFrontiersV1BodyTable
from .star_frontiers_v1_bts_2_capacity import StarFrontiersV1Bts2Capacity
from .star_frontiers_v1_catalog import StarFrontiersV1Catalog
from .star_frontiers_v1_check import StarFrontiersV1Check
from .star_frontiers_v1_class import StarFrontiersV1Class
from .star_frontiers_v1_class_row import StarFrontiersV1ClassRow
from .star_frontiers_v1_class_table import StarFrontiersV1ClassTable
from .star_frontiers_v1_color import StarFrontiersV1Color
from .star_frontiers_v1_column_row import StarFrontiersV1ColumnRow
from .star_frontiers_v1_column_table import StarFrontiersV1ColumnTable
from .star_frontiers_v1_design import StarFrontiersV1Design
from .star_frontiers_v1_design_roll import StarFrontiersV1DesignRoll
from .star_frontiers_v1_design_roll_id import StarFrontiersV1DesignRollId
from .star_frontiers_v1_design_roll_row import StarFrontiersV1DesignRollRow
from .star_frontiers_v1_design_roll_table import StarFrontiersV1DesignRollTable
from .star_frontiers_v1_designer import StarFrontiersV1Designer
from .star_frontiers_v1_equipment import StarFrontiersV1Equipment
from .star_frontiers_v1_equipment_kind import StarFrontiersV1EquipmentKind
from .star_frontiers_v1_example import StarFrontiersV1Example
from .star_frontiers_v1_examples import StarFrontiersV1Examples
from .star_frontiers_v1_fixed_design import StarFrontiersV1FixedDesign
from .star_frontiers_v1_fixed_house_rules import StarFrontiersV1FixedHouseRules
from .star_frontiers_v1_fixed_limbs import StarFrontiersV1FixedLimbs
from .star_frontiers_v1_generate_robots import StarFrontiersV1GenerateRobots
from .star_frontiers_v1_generated import StarFrontiersV1Generated
from .star_frontiers_v1_gm_shifts import StarFrontiersV1GmShifts
from .star_frontiers_v1_house_rules import StarFrontiersV1HouseRules
from .star_frontiers_v1_house_tables import StarFrontiersV1HouseTables
from .star_frontiers_v1_limb_row import StarFrontiersV1LimbRow
from .star_frontiers_v1_limb_table import StarFrontiersV1LimbTable
from .star_frontiers_v1_limb_weight import StarFrontiersV1LimbWeight
from .star_frontiers_v1_limbs import StarFrontiersV1Limbs
from .star_frontiers_v1_medium import StarFrontiersV1Medium
from .star_frontiers_v1_medium_pair import StarFrontiersV1MediumPair
from .star_frontiers_v1_mission import StarFrontiersV1Mission
from .star_frontiers_v1_mission_level_row import StarFrontiersV1MissionLevelRow
from .star_frontiers_v1_mission_level_table import StarFrontiersV1MissionLevelTable
from .star_frontiers_v1_mode import StarFrontiersV1Mode
from .star_frontiers_v1_mode_row import StarFrontiersV1ModeRow
from .star_frontiers_v1_mode_table import StarFrontiersV1ModeTable
from .star_frontiers_v1_mounted_limbs import StarFrontiersV1MountedLimbs
from .star_frontiers_v1_movement import StarFrontiersV1Movement
from .star_frontiers_v1_odds import StarFrontiersV1Odds
from .star_frontiers_v1_processor_row import StarFrontiersV1ProcessorRow
from .star_frontiers_v1_processor_table import StarFrontiersV1ProcessorTable
from .star_frontiers_v1_progit import StarFrontiersV1Progit
from .star_frontiers_v1_reinforcement import StarFrontiersV1Reinforcement
from .star_frontiers_v1_reinforcement_row import StarFrontiersV1ReinforcementRow
from .star_frontiers_v1_reinforcement_table import StarFrontiersV1ReinforcementTable
from .star_frontiers_v1_result import StarFrontiersV1Result
from .star_frontiers_v1_role import StarFrontiersV1Role
from .star_frontiers_v1_roll_odds import StarFrontiersV1RollOdds
from .star_frontiers_v1_sheet import StarFrontiersV1Sheet
from .star_frontiers_v1_skill import StarFrontiersV1Skill
from .star_frontiers_v1_skill_odds import StarFrontiersV1SkillOdds
from .star_frontiers_v1_skill_row import StarFrontiersV1SkillRow
from .star_frontiers_v1_skill_table import StarFrontiersV1SkillTable
from .star_frontiers_v1_special_add_on import StarFrontiersV1SpecialAddOn
from .star_frontiers_v1_subclass import StarFrontiersV1Subclass
from .star_frontiers_v1_tables import StarFrontiersV1Tables
from .status import Status
from .step import Step

__all__ = (
    "BoundSide",
    "Clash",
    "Conflict",
    "D20FutureV1Accessory",
    "D20FutureV1AccessoryRow",
    "D20FutureV1AccessoryTable",
    "D20FutureV1Armor",
    "D20FutureV1ArmorRow",
    "D20FutureV1ArmorTable",
    "D20FutureV1Attack",
    "D20FutureV1AttackMeans",
    "D20FutureV1Batch",
    "D20FutureV1BatchResults",
    "D20FutureV1Body",
    "D20FutureV1BodyUpgrades",
    "D20FutureV1Catalog",
    "D20FutureV1CheckMethod",
    "D20FutureV1ClassId",
    "D20FutureV1ClassLevels",
    "D20FutureV1ClassRow",
    "D20FutureV1ClassTable",
    "D20FutureV1Condition",
    "D20FutureV1Damaged",
    "D20FutureV1DamageOutcome",
    "D20FutureV1DamageRequest",
    "D20FutureV1DamageType",
    "D20FutureV1Design",
    "D20FutureV1Example",
    "D20FutureV1Examples",
    "D20FutureV1Feat",
    "D20FutureV1FeatId",
    "D20FutureV1FeatNet",
    "D20FutureV1FeatRow",
    "D20FutureV1FeatRowBonuses",
    "D20FutureV1FeatTable",
    "D20FutureV1FittingsRow",
    "D20FutureV1FittingsTable",
    "D20FutureV1FixedDesign",
    "D20FutureV1FixedHero",
    "D20FutureV1FixedHouseRules",
    "D20FutureV1FixedSoftware",
    "D20FutureV1FixedUpgrades",
    "D20FutureV1Frame",
    "D20FutureV1FrameRow",
    "D20FutureV1FrameSizeRow",
    "D20FutureV1FrameSizeTable",
    "D20FutureV1FrameTable",
    "D20FutureV1Generated",
    "D20FutureV1Hero",
    "D20FutureV1HousePriceRow",
    "D20FutureV1HousePriceTable",
    "D20FutureV1HouseRules",
    "D20FutureV1HouseTables",
    "D20FutureV1LearnedSkill",
    "D20FutureV1ListedFrame",
    "D20FutureV1Locomotion",
    "D20FutureV1LocomotionRow",
    "D20FutureV1LocomotionTable",
    "D20FutureV1LocomotionType",
    "D20FutureV1Manipulator",
    "D20FutureV1ManipulatorRow",
    "D20FutureV1ManipulatorTable",
    "D20FutureV1Mental",
    "D20FutureV1Need",
    "D20FutureV1NeededKit",
    "D20FutureV1Odds",
    "D20FutureV1Order",
    "D20FutureV1Part",
    "D20FutureV1PartKind",
    "D20FutureV1PartRow",
    "D20FutureV1PartTable",
    "D20FutureV1Posture",
    "D20FutureV1PriceRow",
    "D20FutureV1PriceTable",
    "D20FutureV1RatedSkill",
    "D20FutureV1Repair",
    "D20FutureV1RepairDcRow",
    "D20FutureV1RepairDcTable",
    "D20FutureV1Restriction",
    "D20FutureV1RestrictionRow",
    "D20FutureV1RestrictionTable",
    "D20FutureV1Result",
    "D20FutureV1Role",
    "D20FutureV1SensorRow",
    "D20FutureV1Sensors",
    "D20FutureV1SensorTable",
    "D20FutureV1Sheet",
    "D20FutureV1Size",
    "D20FutureV1SizeRow",
    "D20FutureV1SizeTable",
    "D20FutureV1Skill",
    "D20FutureV1SkillId",
    "D20FutureV1SkillNet",
    "D20FutureV1SkillRow",
    "D20FutureV1SkillTable",
    "D20FutureV1Software",
    "D20FutureV1SoftwareRow",
    "D20FutureV1SoftwareTable",
    "D20FutureV1Speed",
    "D20FutureV1StandInRow",
    "D20FutureV1StandInTable",
    "D20FutureV1SuitRow",
    "D20FutureV1SuitTable",
    "D20FutureV1Tables",
    "D20FutureV1Tool",
    "D20FutureV1ToolKit",
    "D20FutureV1ToolsRow",
    "D20FutureV1ToolsTable",
    "D20FutureV1Transplanted",
    "D20FutureV1TransplantOutcome",
    "D20FutureV1TransplantRequest",
    "D20FutureV1UnlistedFrame",
    "D20FutureV1UnpricedAccessory",
    "D20FutureV1Upgrades",
    "D20FutureV1Weapon",
    "D20FutureV1WeaponRow",
    "D20FutureV1WeaponTable",
    "D20FutureV1WeaponType",
    "DesignField",
    "FieldError",
    "Finding",
    "GammaWorldV1AllowanceRow",
    "GammaWorldV1AllowanceTable",
    "GammaWorldV1ArmorRow",
    "GammaWorldV1ArmorTable",
    "GammaWorldV1Attack",
    "GammaWorldV1Batch",
    "GammaWorldV1BatchResults",
    "GammaWorldV1Catalog",
    "GammaWorldV1Character",
    "GammaWorldV1Control",
    "GammaWorldV1CountedRow",
    "GammaWorldV1CountedTable",
    "GammaWorldV1Design",
    "GammaWorldV1Drive",
    "GammaWorldV1EntryRow",
    "GammaWorldV1EntryTable",
    "GammaWorldV1Example",
    "GammaWorldV1Examples",
    "GammaWorldV1Feature",
    "GammaWorldV1FinalScores",
    "GammaWorldV1FixedCharacter",
    "GammaWorldV1FixedDesign",
    "GammaWorldV1FixedNumberEncountered",
    "GammaWorldV1Generated",
    "GammaWorldV1HouseTables",
    "GammaWorldV1Kind",
    "GammaWorldV1Limb",
    "GammaWorldV1LocomotionRow",
    "GammaWorldV1LocomotionTable",
    "GammaWorldV1Mode",
    "GammaWorldV1ModeRow",
    "GammaWorldV1ModeTable",
    "GammaWorldV1Movement",
    "GammaWorldV1Mutation",
    "GammaWorldV1NumberEncountered",
    "GammaWorldV1OriginalDesignRow",
    "GammaWorldV1OriginalDesignTable",
    "GammaWorldV1PartRow",
    "GammaWorldV1PartSet",
    "GammaWorldV1PartTable",
    "GammaWorldV1ProfileRow",
    "GammaWorldV1ProfileTable",
    "GammaWorldV1Purpose",
    "GammaWorldV1Request",
    "GammaWorldV1Result",
    "GammaWorldV1RobotType",
    "GammaWorldV1Role",
    "GammaWorldV1ScoreDiceRow",
    "GammaWorldV1ScoreDiceTable",
    "GammaWorldV1Scores",
    "GammaWorldV1SensorCode",
    "GammaWorldV1SensorRoll",
    "GammaWorldV1SensorRow",
    "GammaWorldV1SensorTable",
    "GammaWorldV1Sheet",
    "GammaWorldV1Size",
    "GammaWorldV1SizeRow",
    "GammaWorldV1SizeTable",
    "GammaWorldV1Standing",
    "GammaWorldV1Stock",
    "GammaWorldV1Tables",
    "GammaWorldV1TypeRow",
    "GammaWorldV1TypeTable",
    "GammaWorldV1WeaponRow",
    "GammaWorldV1WeaponTable",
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
    "Gurps3EV1BodyTraitRow",
    "Gurps3EV1BodyTraitTable",
    "Gurps3EV1Bounds",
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
    "Gurps3EV1FixedAppearance",
    "Gurps3EV1FixedArmor",
    "Gurps3EV1FixedBiomorphics",
    "Gurps3EV1FixedBrain",
    "Gurps3EV1FixedCommunicators",
    "Gurps3EV1FixedDesign",
    "Gurps3EV1FixedHouseRules",
    "Gurps3EV1FixedJaw",
    "Gurps3EV1FixedPrograms",
    "Gurps3EV1FixedProportions",
    "Gurps3EV1FixedSensors",
    "Gurps3EV1FixedStructure",
    "Gurps3EV1Flaw",
    "Gurps3EV1Frame",
    "Gurps3EV1FrameRow",
    "Gurps3EV1FrameTable",
    "Gurps3EV1Generated",
    "Gurps3EV1GenerateRobots",
    "Gurps3EV1Goal",
    "Gurps3EV1Hearing",
    "Gurps3EV1HitPoints",
    "Gurps3EV1HitsRow",
    "Gurps3EV1HitsTable",
    "Gurps3EV1HouseRules",
    "Gurps3EV1InstalledProgram",
    "Gurps3EV1Jaw",
    "Gurps3EV1JawRow",
    "Gurps3EV1JawTable",
    "Gurps3EV1Location",
    "Gurps3EV1Mind",
    "Gurps3EV1MindRow",
    "Gurps3EV1MindTable",
    "Gurps3EV1Optimized",
    "Gurps3EV1OptimizeRequest",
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
    "Gurps3EV1Role",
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
    "Gurps4EV1AddOn",
    "Gurps4EV1Batch",
    "Gurps4EV1BatchResults",
    "Gurps4EV1Bounds",
    "Gurps4EV1Capability",
    "Gurps4EV1CapabilityRow",
    "Gurps4EV1CapabilityTable",
    "Gurps4EV1Catalog",
    "Gurps4EV1DamageRow",
    "Gurps4EV1DamageTable",
    "Gurps4EV1Design",
    "Gurps4EV1DriveRow",
    "Gurps4EV1DriveTable",
    "Gurps4EV1DurationRow",
    "Gurps4EV1DurationTable",
    "Gurps4EV1Ecm",
    "Gurps4EV1EcmRow",
    "Gurps4EV1EcmTable",
    "Gurps4EV1Example",
    "Gurps4EV1Examples",
    "Gurps4EV1ExportGcsResponse200",
    "Gurps4EV1Feature",
    "Gurps4EV1FeatureId",
    "Gurps4EV1FeatureRow",
    "Gurps4EV1FeatureTable",
    "Gurps4EV1FixedDesign",
    "Gurps4EV1Flaw",
    "Gurps4EV1FuelTarget",
    "Gurps4EV1Generated",
    "Gurps4EV1GenerateRobots",
    "Gurps4EV1Goal",
    "Gurps4EV1Grant",
    "Gurps4EV1GrantTable",
    "Gurps4EV1HouseTables",
    "Gurps4EV1Location",
    "Gurps4EV1LocationRow",
    "Gurps4EV1LocationTable",
    "Gurps4EV1Mode",
    "Gurps4EV1ModePace",
    "Gurps4EV1ModeRow",
    "Gurps4EV1ModeTable",
    "Gurps4EV1Modifier",
    "Gurps4EV1Mount",
    "Gurps4EV1Movement",
    "Gurps4EV1Optimized",
    "Gurps4EV1OptimizeRequest",
    "Gurps4EV1Pace",
    "Gurps4EV1Parameter",
    "Gurps4EV1PlayNote",
    "Gurps4EV1ProgressionRow",
    "Gurps4EV1ProgressionTable",
    "Gurps4EV1QualityRow",
    "Gurps4EV1QualityTable",
    "Gurps4EV1RangeRow",
    "Gurps4EV1RangeTable",
    "Gurps4EV1Result",
    "Gurps4EV1Role",
    "Gurps4EV1Sensor",
    "Gurps4EV1SensorId",
    "Gurps4EV1SensorRow",
    "Gurps4EV1SensorTable",
    "Gurps4EV1Sheet",
    "Gurps4EV1SheetDRByLocation",
    "Gurps4EV1SizeRow",
    "Gurps4EV1SizeTable",
    "Gurps4EV1SteppedFeature",
    "Gurps4EV1StepRow",
    "Gurps4EV1StepTable",
    "Gurps4EV1Tables",
    "Gurps4EV1Trait",
    "Gurps4EV1TraitKind",
    "Gurps4EV1TraitRow",
    "Gurps4EV1TraitTable",
    "Gurps4EV1Wings",
    "Health",
    "HouseTableUse",
    "Ledger",
    "Line",
    "Obstacle",
    "Option",
    "OptionTable",
    "Origin",
    "Problem",
    "Roll",
    "Rulesets",
    "RulesetSummary",
    "Ruling",
    "Rulings",
    "StarFrontiersV1AddOnKind",
    "StarFrontiersV1AddOnRow",
    "StarFrontiersV1AddOnTable",
    "StarFrontiersV1Armor",
    "StarFrontiersV1ArmorRow",
    "StarFrontiersV1ArmorTable",
    "StarFrontiersV1Attempt",
    "StarFrontiersV1AttemptRequest",
    "StarFrontiersV1Batch",
    "StarFrontiersV1BatchResults",
    "StarFrontiersV1BiModRow",
    "StarFrontiersV1BiModTable",
    "StarFrontiersV1BodyRatingRow",
    "StarFrontiersV1BodyRatingTable",
    "StarFrontiersV1BodyRow",
    "StarFrontiersV1BodyTable",
    "StarFrontiersV1Bts2Capacity",
    "StarFrontiersV1Catalog",
    "StarFrontiersV1Check",
    "StarFrontiersV1Class",
    "StarFrontiersV1ClassRow",
    "StarFrontiersV1ClassTable",
    "StarFrontiersV1Color",
    "StarFrontiersV1ColumnRow",
    "StarFrontiersV1ColumnTable",
    "StarFrontiersV1Design",
    "StarFrontiersV1Designer",
    "StarFrontiersV1DesignRoll",
    "StarFrontiersV1DesignRollId",
    "StarFrontiersV1DesignRollRow",
    "StarFrontiersV1DesignRollTable",
    "StarFrontiersV1Equipment",
    "StarFrontiersV1EquipmentKind",
    "StarFrontiersV1Example",
    "StarFrontiersV1Examples",
    "StarFrontiersV1FixedDesign",
    "StarFrontiersV1FixedHouseRules",
    "StarFrontiersV1FixedLimbs",
    "StarFrontiersV1Generated",
    "StarFrontiersV1GenerateRobots",
    "StarFrontiersV1GmShifts",
    "StarFrontiersV1HouseRules",
    "StarFrontiersV1HouseTables",
    "StarFrontiersV1LimbRow",
    "StarFrontiersV1Limbs",
    "StarFrontiersV1LimbTable",
    "StarFrontiersV1LimbWeight",
    "StarFrontiersV1Medium",
    "StarFrontiersV1MediumPair",
    "StarFrontiersV1Mission",
    "StarFrontiersV1MissionLevelRow",
    "StarFrontiersV1MissionLevelTable",
    "StarFrontiersV1Mode",
    "StarFrontiersV1ModeRow",
    "StarFrontiersV1ModeTable",
    "StarFrontiersV1MountedLimbs",
    "StarFrontiersV1Movement",
    "StarFrontiersV1Odds",
    "StarFrontiersV1ProcessorRow",
    "StarFrontiersV1ProcessorTable",
    "StarFrontiersV1Progit",
    "StarFrontiersV1Reinforcement",
    "StarFrontiersV1ReinforcementRow",
    "StarFrontiersV1ReinforcementTable",
    "StarFrontiersV1Result",
    "StarFrontiersV1Role",
    "StarFrontiersV1RollOdds",
    "StarFrontiersV1Sheet",
    "StarFrontiersV1Skill",
    "StarFrontiersV1SkillOdds",
    "StarFrontiersV1SkillRow",
    "StarFrontiersV1SkillTable",
    "StarFrontiersV1SpecialAddOn",
    "StarFrontiersV1Subclass",
    "StarFrontiersV1Tables",
    "Status",
    "Step",
)
