from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.star_frontiers_v1_armor_row import StarFrontiersV1ArmorRow
    from ..models.star_frontiers_v1_bi_mod_row import StarFrontiersV1BiModRow
    from ..models.star_frontiers_v1_body_rating_row import StarFrontiersV1BodyRatingRow
    from ..models.star_frontiers_v1_column_row import StarFrontiersV1ColumnRow
    from ..models.star_frontiers_v1_limb_row import StarFrontiersV1LimbRow
    from ..models.star_frontiers_v1_mission_level_row import StarFrontiersV1MissionLevelRow
    from ..models.star_frontiers_v1_mode_row import StarFrontiersV1ModeRow
    from ..models.star_frontiers_v1_processor_row import StarFrontiersV1ProcessorRow
    from ..models.star_frontiers_v1_reinforcement_row import StarFrontiersV1ReinforcementRow


T = TypeVar("T", bound="StarFrontiersV1HouseTables")


@_attrs_define
class StarFrontiersV1HouseTables:
    """Your own rows for any house table: one for each of ours in the catalog.

    Attributes:
        body_ratings (list[StarFrontiersV1BodyRatingRow] | Unset): A row for each BTS.
        limb_ratings (list[StarFrontiersV1LimbRow] | Unset): A row for each weight of limb.
        armor (list[StarFrontiersV1ArmorRow] | Unset): A row for each grade.
        reinforcement (list[StarFrontiersV1ReinforcementRow] | Unset): A row for each grade.
        modes (list[StarFrontiersV1ModeRow] | Unset): A row for each mode of movement.
        bi_mod (list[StarFrontiersV1BiModRow] | Unset): A row for each pair of mediums.
        processors (list[StarFrontiersV1ProcessorRow] | Unset): A row for each level.
        mission_levels (list[StarFrontiersV1MissionLevelRow] | Unset): A row for each level.
        resolution (list[StarFrontiersV1ColumnRow] | Unset): A row for each of the 18 columns, such as those of
            Zebulon's Guide.
    """

    body_ratings: list[StarFrontiersV1BodyRatingRow] | Unset = UNSET
    limb_ratings: list[StarFrontiersV1LimbRow] | Unset = UNSET
    armor: list[StarFrontiersV1ArmorRow] | Unset = UNSET
    reinforcement: list[StarFrontiersV1ReinforcementRow] | Unset = UNSET
    modes: list[StarFrontiersV1ModeRow] | Unset = UNSET
    bi_mod: list[StarFrontiersV1BiModRow] | Unset = UNSET
    processors: list[StarFrontiersV1ProcessorRow] | Unset = UNSET
    mission_levels: list[StarFrontiersV1MissionLevelRow] | Unset = UNSET
    resolution: list[StarFrontiersV1ColumnRow] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        body_ratings: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.body_ratings, Unset):
            body_ratings = []
            for body_ratings_item_data in self.body_ratings:
                body_ratings_item = body_ratings_item_data.to_dict()
                body_ratings.append(body_ratings_item)

        limb_ratings: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.limb_ratings, Unset):
            limb_ratings = []
            for limb_ratings_item_data in self.limb_ratings:
                limb_ratings_item = limb_ratings_item_data.to_dict()
                limb_ratings.append(limb_ratings_item)

        armor: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.armor, Unset):
            armor = []
            for armor_item_data in self.armor:
                armor_item = armor_item_data.to_dict()
                armor.append(armor_item)

        reinforcement: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.reinforcement, Unset):
            reinforcement = []
            for reinforcement_item_data in self.reinforcement:
                reinforcement_item = reinforcement_item_data.to_dict()
                reinforcement.append(reinforcement_item)

        modes: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.modes, Unset):
            modes = []
            for modes_item_data in self.modes:
                modes_item = modes_item_data.to_dict()
                modes.append(modes_item)

        bi_mod: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.bi_mod, Unset):
            bi_mod = []
            for bi_mod_item_data in self.bi_mod:
                bi_mod_item = bi_mod_item_data.to_dict()
                bi_mod.append(bi_mod_item)

        processors: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.processors, Unset):
            processors = []
            for processors_item_data in self.processors:
                processors_item = processors_item_data.to_dict()
                processors.append(processors_item)

        mission_levels: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.mission_levels, Unset):
            mission_levels = []
            for mission_levels_item_data in self.mission_levels:
                mission_levels_item = mission_levels_item_data.to_dict()
                mission_levels.append(mission_levels_item)

        resolution: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.resolution, Unset):
            resolution = []
            for resolution_item_data in self.resolution:
                resolution_item = resolution_item_data.to_dict()
                resolution.append(resolution_item)

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if body_ratings is not UNSET:
            field_dict["body_ratings"] = body_ratings
        if limb_ratings is not UNSET:
            field_dict["limb_ratings"] = limb_ratings
        if armor is not UNSET:
            field_dict["armor"] = armor
        if reinforcement is not UNSET:
            field_dict["reinforcement"] = reinforcement
        if modes is not UNSET:
            field_dict["modes"] = modes
        if bi_mod is not UNSET:
            field_dict["bi_mod"] = bi_mod
        if processors is not UNSET:
            field_dict["processors"] = processors
        if mission_levels is not UNSET:
            field_dict["mission_levels"] = mission_levels
        if resolution is not UNSET:
            field_dict["resolution"] = resolution

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.star_frontiers_v1_armor_row import StarFrontiersV1ArmorRow  # noqa: PLC0415
        from ..models.star_frontiers_v1_bi_mod_row import StarFrontiersV1BiModRow  # noqa: PLC0415
        from ..models.star_frontiers_v1_body_rating_row import StarFrontiersV1BodyRatingRow  # noqa: PLC0415
        from ..models.star_frontiers_v1_column_row import StarFrontiersV1ColumnRow  # noqa: PLC0415
        from ..models.star_frontiers_v1_limb_row import StarFrontiersV1LimbRow  # noqa: PLC0415
        from ..models.star_frontiers_v1_mission_level_row import StarFrontiersV1MissionLevelRow  # noqa: PLC0415
        from ..models.star_frontiers_v1_mode_row import StarFrontiersV1ModeRow  # noqa: PLC0415
        from ..models.star_frontiers_v1_processor_row import StarFrontiersV1ProcessorRow  # noqa: PLC0415
        from ..models.star_frontiers_v1_reinforcement_row import StarFrontiersV1ReinforcementRow  # noqa: PLC0415

        d = dict(src_dict)
        _body_ratings = d.pop("body_ratings", UNSET)
        body_ratings: list[StarFrontiersV1BodyRatingRow] | Unset = UNSET
        if _body_ratings is not UNSET:
            body_ratings = []
            for body_ratings_item_data in _body_ratings:
                body_ratings_item = StarFrontiersV1BodyRatingRow.from_dict(body_ratings_item_data)

                body_ratings.append(body_ratings_item)

        _limb_ratings = d.pop("limb_ratings", UNSET)
        limb_ratings: list[StarFrontiersV1LimbRow] | Unset = UNSET
        if _limb_ratings is not UNSET:
            limb_ratings = []
            for limb_ratings_item_data in _limb_ratings:
                limb_ratings_item = StarFrontiersV1LimbRow.from_dict(limb_ratings_item_data)

                limb_ratings.append(limb_ratings_item)

        _armor = d.pop("armor", UNSET)
        armor: list[StarFrontiersV1ArmorRow] | Unset = UNSET
        if _armor is not UNSET:
            armor = []
            for armor_item_data in _armor:
                armor_item = StarFrontiersV1ArmorRow.from_dict(armor_item_data)

                armor.append(armor_item)

        _reinforcement = d.pop("reinforcement", UNSET)
        reinforcement: list[StarFrontiersV1ReinforcementRow] | Unset = UNSET
        if _reinforcement is not UNSET:
            reinforcement = []
            for reinforcement_item_data in _reinforcement:
                reinforcement_item = StarFrontiersV1ReinforcementRow.from_dict(reinforcement_item_data)

                reinforcement.append(reinforcement_item)

        _modes = d.pop("modes", UNSET)
        modes: list[StarFrontiersV1ModeRow] | Unset = UNSET
        if _modes is not UNSET:
            modes = []
            for modes_item_data in _modes:
                modes_item = StarFrontiersV1ModeRow.from_dict(modes_item_data)

                modes.append(modes_item)

        _bi_mod = d.pop("bi_mod", UNSET)
        bi_mod: list[StarFrontiersV1BiModRow] | Unset = UNSET
        if _bi_mod is not UNSET:
            bi_mod = []
            for bi_mod_item_data in _bi_mod:
                bi_mod_item = StarFrontiersV1BiModRow.from_dict(bi_mod_item_data)

                bi_mod.append(bi_mod_item)

        _processors = d.pop("processors", UNSET)
        processors: list[StarFrontiersV1ProcessorRow] | Unset = UNSET
        if _processors is not UNSET:
            processors = []
            for processors_item_data in _processors:
                processors_item = StarFrontiersV1ProcessorRow.from_dict(processors_item_data)

                processors.append(processors_item)

        _mission_levels = d.pop("mission_levels", UNSET)
        mission_levels: list[StarFrontiersV1MissionLevelRow] | Unset = UNSET
        if _mission_levels is not UNSET:
            mission_levels = []
            for mission_levels_item_data in _mission_levels:
                mission_levels_item = StarFrontiersV1MissionLevelRow.from_dict(mission_levels_item_data)

                mission_levels.append(mission_levels_item)

        _resolution = d.pop("resolution", UNSET)
        resolution: list[StarFrontiersV1ColumnRow] | Unset = UNSET
        if _resolution is not UNSET:
            resolution = []
            for resolution_item_data in _resolution:
                resolution_item = StarFrontiersV1ColumnRow.from_dict(resolution_item_data)

                resolution.append(resolution_item)

        star_frontiers_v1_house_tables = cls(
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

        return star_frontiers_v1_house_tables
