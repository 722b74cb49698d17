from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.star_frontiers_v1_add_on_table import StarFrontiersV1AddOnTable
    from ..models.star_frontiers_v1_armor_table import StarFrontiersV1ArmorTable
    from ..models.star_frontiers_v1_bi_mod_table import StarFrontiersV1BiModTable
    from ..models.star_frontiers_v1_body_rating_table import StarFrontiersV1BodyRatingTable
    from ..models.star_frontiers_v1_body_table import StarFrontiersV1BodyTable
    from ..models.star_frontiers_v1_class_table import StarFrontiersV1ClassTable
    from ..models.star_frontiers_v1_column_table import StarFrontiersV1ColumnTable
    from ..models.star_frontiers_v1_design_roll_table import StarFrontiersV1DesignRollTable
    from ..models.star_frontiers_v1_limb_table import StarFrontiersV1LimbTable
    from ..models.star_frontiers_v1_mission_level_table import StarFrontiersV1MissionLevelTable
    from ..models.star_frontiers_v1_mode_table import StarFrontiersV1ModeTable
    from ..models.star_frontiers_v1_processor_table import StarFrontiersV1ProcessorTable
    from ..models.star_frontiers_v1_reinforcement_table import StarFrontiersV1ReinforcementTable
    from ..models.star_frontiers_v1_skill_table import StarFrontiersV1SkillTable


T = TypeVar("T", bound="StarFrontiersV1Tables")


@_attrs_define
class StarFrontiersV1Tables:
    """The ruleset's tables, by id.

    Attributes:
        skills (StarFrontiersV1SkillTable): One table of the rules.
        design_rolls (StarFrontiersV1DesignRollTable): One table of the rules.
        add_ons (StarFrontiersV1AddOnTable): One table of the rules.
        classes (StarFrontiersV1ClassTable): One table of the rules.
        bodies (StarFrontiersV1BodyTable): One table of the rules.
        body_ratings (StarFrontiersV1BodyRatingTable): One table of the rules.
        limb_ratings (StarFrontiersV1LimbTable): One table of the rules.
        armor (StarFrontiersV1ArmorTable): One table of the rules.
        reinforcement (StarFrontiersV1ReinforcementTable): One table of the rules.
        modes (StarFrontiersV1ModeTable): One table of the rules.
        bi_mod (StarFrontiersV1BiModTable): One table of the rules.
        processors (StarFrontiersV1ProcessorTable): One table of the rules.
        mission_levels (StarFrontiersV1MissionLevelTable): One table of the rules.
        resolution (StarFrontiersV1ColumnTable): One table of the rules.
    """

    skills: StarFrontiersV1SkillTable
    design_rolls: StarFrontiersV1DesignRollTable
    add_ons: StarFrontiersV1AddOnTable
    classes: StarFrontiersV1ClassTable
    bodies: StarFrontiersV1BodyTable
    body_ratings: StarFrontiersV1BodyRatingTable
    limb_ratings: StarFrontiersV1LimbTable
    armor: StarFrontiersV1ArmorTable
    reinforcement: StarFrontiersV1ReinforcementTable
    modes: StarFrontiersV1ModeTable
    bi_mod: StarFrontiersV1BiModTable
    processors: StarFrontiersV1ProcessorTable
    mission_levels: StarFrontiersV1MissionLevelTable
    resolution: StarFrontiersV1ColumnTable
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        skills = self.skills.to_dict()

        design_rolls = self.design_rolls.to_dict()

        add_ons = self.add_ons.to_dict()

        classes = self.classes.to_dict()

        bodies = self.bodies.to_dict()

        body_ratings = self.body_ratings.to_dict()

        limb_ratings = self.limb_ratings.to_dict()

        armor = self.armor.to_dict()

        reinforcement = self.reinforcement.to_dict()

        modes = self.modes.to_dict()

        bi_mod = self.bi_mod.to_dict()

        processors = self.processors.to_dict()

        mission_levels = self.mission_levels.to_dict()

        resolution = self.resolution.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "skills": skills,
                "design_rolls": design_rolls,
                "add_ons": add_ons,
                "classes": classes,
                "bodies": bodies,
                "body_ratings": body_ratings,
                "limb_ratings": limb_ratings,
                "armor": armor,
                "reinforcement": reinforcement,
                "modes": modes,
                "bi_mod": bi_mod,
                "processors": processors,
                "mission_levels": mission_levels,
                "resolution": resolution,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.star_frontiers_v1_add_on_table import StarFrontiersV1AddOnTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_armor_table import StarFrontiersV1ArmorTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_bi_mod_table import StarFrontiersV1BiModTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_body_rating_table import StarFrontiersV1BodyRatingTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_body_table import StarFrontiersV1BodyTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_class_table import StarFrontiersV1ClassTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_column_table import StarFrontiersV1ColumnTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_design_roll_table import StarFrontiersV1DesignRollTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_limb_table import StarFrontiersV1LimbTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_mission_level_table import StarFrontiersV1MissionLevelTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_mode_table import StarFrontiersV1ModeTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_processor_table import StarFrontiersV1ProcessorTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_reinforcement_table import StarFrontiersV1ReinforcementTable  # noqa: PLC0415
        from ..models.star_frontiers_v1_skill_table import StarFrontiersV1SkillTable  # noqa: PLC0415

        d = dict(src_dict)
        skills = StarFrontiersV1SkillTable.from_dict(d.pop("skills"))

        design_rolls = StarFrontiersV1DesignRollTable.from_dict(d.pop("design_rolls"))

        add_ons = StarFrontiersV1AddOnTable.from_dict(d.pop("add_ons"))

        classes = StarFrontiersV1ClassTable.from_dict(d.pop("classes"))

        bodies = StarFrontiersV1BodyTable.from_dict(d.pop("bodies"))

        body_ratings = StarFrontiersV1BodyRatingTable.from_dict(d.pop("body_ratings"))

        limb_ratings = StarFrontiersV1LimbTable.from_dict(d.pop("limb_ratings"))

        armor = StarFrontiersV1ArmorTable.from_dict(d.pop("armor"))

        reinforcement = StarFrontiersV1ReinforcementTable.from_dict(d.pop("reinforcement"))

        modes = StarFrontiersV1ModeTable.from_dict(d.pop("modes"))

        bi_mod = StarFrontiersV1BiModTable.from_dict(d.pop("bi_mod"))

        processors = StarFrontiersV1ProcessorTable.from_dict(d.pop("processors"))

        mission_levels = StarFrontiersV1MissionLevelTable.from_dict(d.pop("mission_levels"))

        resolution = StarFrontiersV1ColumnTable.from_dict(d.pop("resolution"))

        star_frontiers_v1_tables = cls(
            skills=skills,
            design_rolls=design_rolls,
            add_ons=add_ons,
            classes=classes,
            bodies=bodies,
            body_ratings=body_ratings,
            limb_ratings=limb_ratings,
            armor=armor,
            reinforcement=reinforcement,
            modes=modes,
            bi_mod=bi_mod,
            processors=processors,
            mission_levels=mission_levels,
            resolution=resolution,
        )

        star_frontiers_v1_tables.additional_properties = d
        return star_frontiers_v1_tables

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
