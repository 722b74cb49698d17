from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.star_frontiers_v1_armor import StarFrontiersV1Armor, check_star_frontiers_v1_armor
from ..models.star_frontiers_v1_class import StarFrontiersV1Class, check_star_frontiers_v1_class
from ..models.star_frontiers_v1_mode import StarFrontiersV1Mode, check_star_frontiers_v1_mode
from ..models.star_frontiers_v1_reinforcement import StarFrontiersV1Reinforcement, check_star_frontiers_v1_reinforcement
from ..models.star_frontiers_v1_subclass import StarFrontiersV1Subclass, check_star_frontiers_v1_subclass
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.star_frontiers_v1_equipment import StarFrontiersV1Equipment
    from ..models.star_frontiers_v1_house_rules import StarFrontiersV1HouseRules
    from ..models.star_frontiers_v1_house_tables import StarFrontiersV1HouseTables
    from ..models.star_frontiers_v1_limbs import StarFrontiersV1Limbs
    from ..models.star_frontiers_v1_mission import StarFrontiersV1Mission
    from ..models.star_frontiers_v1_progit import StarFrontiersV1Progit
    from ..models.star_frontiers_v1_special_add_on import StarFrontiersV1SpecialAddOn


T = TypeVar("T", bound="StarFrontiersV1Design")


@_attrs_define
class StarFrontiersV1Design:
    """A robot. A class, a mission and a BTS are enough; the rest follows unless it is given.

    Attributes:
        name (str | Unset): What the robot is called. Default: 'Unnamed robot'.
        robot_class (StarFrontiersV1Class | Unset):
        subclass (StarFrontiersV1Subclass | Unset):
        piloted (bool | Unset): Whether it needs a pilot, as some war-mechs do. Default: False.
        bts (int | Unset): The Body Type Structure. Default: 3.
        height_m (float | Unset): Left out, the greatest that is usual for the BTS.
        mass_kg (float | Unset): Unladen. Left out, the greatest that is usual.
        armor (StarFrontiersV1Armor | Unset):
        reinforcement (StarFrontiersV1Reinforcement | Unset):
        movement (list[StarFrontiersV1Mode] | Unset): One mode, two for a Bi-Mod, or none for a robot that stays put.
        limbs (StarFrontiersV1Limbs | Unset): How many limbs there are of each weight. Legs are movement, and don't
            count.
        processor_level (int | Unset): At most the BTS. Left out, the least that runs its programs.
        missions (list[StarFrontiersV1Mission] | Unset): Only BTS 1 may have none.
        progits (list[StarFrontiersV1Progit] | Unset): Programs that serve the missions.
        equipment (list[StarFrontiersV1Equipment] | Unset): Everything that roll 4 installs.
        cargo_kg (float | Unset): What it carries besides. Default: 0.0.
        special_add_ons (list[StarFrontiersV1SpecialAddOn] | Unset): Up to four, most wanted first: an attempt fits as
            many as roll 6 earns.
        house_rules (StarFrontiersV1HouseRules | Unset): The other reading, where the text contradicts itself.
        house_tables (StarFrontiersV1HouseTables | Unset): Your own rows for any house table: one for each of ours in
            the catalog.
    """

    name: str | Unset = "Unnamed robot"
    robot_class: StarFrontiersV1Class | Unset = UNSET
    subclass: StarFrontiersV1Subclass | Unset = UNSET
    piloted: bool | Unset = False
    bts: int | Unset = 3
    height_m: float | Unset = UNSET
    mass_kg: float | Unset = UNSET
    armor: StarFrontiersV1Armor | Unset = UNSET
    reinforcement: StarFrontiersV1Reinforcement | Unset = UNSET
    movement: list[StarFrontiersV1Mode] | Unset = UNSET
    limbs: StarFrontiersV1Limbs | Unset = UNSET
    processor_level: int | Unset = UNSET
    missions: list[StarFrontiersV1Mission] | Unset = UNSET
    progits: list[StarFrontiersV1Progit] | Unset = UNSET
    equipment: list[StarFrontiersV1Equipment] | Unset = UNSET
    cargo_kg: float | Unset = 0.0
    special_add_ons: list[StarFrontiersV1SpecialAddOn] | Unset = UNSET
    house_rules: StarFrontiersV1HouseRules | Unset = UNSET
    house_tables: StarFrontiersV1HouseTables | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        robot_class: str | Unset = UNSET
        if not isinstance(self.robot_class, Unset):
            robot_class = self.robot_class

        subclass: str | Unset = UNSET
        if not isinstance(self.subclass, Unset):
            subclass = self.subclass

        piloted = self.piloted

        bts = self.bts

        height_m = self.height_m

        mass_kg = self.mass_kg

        armor: str | Unset = UNSET
        if not isinstance(self.armor, Unset):
            armor = self.armor

        reinforcement: str | Unset = UNSET
        if not isinstance(self.reinforcement, Unset):
            reinforcement = self.reinforcement

        movement: list[str] | Unset = UNSET
        if not isinstance(self.movement, Unset):
            movement = []
            for movement_item_data in self.movement:
                movement_item: str = movement_item_data
                movement.append(movement_item)

        limbs: dict[str, Any] | Unset = UNSET
        if not isinstance(self.limbs, Unset):
            limbs = self.limbs.to_dict()

        processor_level = self.processor_level

        missions: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.missions, Unset):
            missions = []
            for missions_item_data in self.missions:
                missions_item = missions_item_data.to_dict()
                missions.append(missions_item)

        progits: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.progits, Unset):
            progits = []
            for progits_item_data in self.progits:
                progits_item = progits_item_data.to_dict()
                progits.append(progits_item)

        equipment: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.equipment, Unset):
            equipment = []
            for equipment_item_data in self.equipment:
                equipment_item = equipment_item_data.to_dict()
                equipment.append(equipment_item)

        cargo_kg = self.cargo_kg

        special_add_ons: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.special_add_ons, Unset):
            special_add_ons = []
            for special_add_ons_item_data in self.special_add_ons:
                special_add_ons_item = special_add_ons_item_data.to_dict()
                special_add_ons.append(special_add_ons_item)

        house_rules: dict[str, Any] | Unset = UNSET
        if not isinstance(self.house_rules, Unset):
            house_rules = self.house_rules.to_dict()

        house_tables: dict[str, Any] | Unset = UNSET
        if not isinstance(self.house_tables, Unset):
            house_tables = self.house_tables.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if robot_class is not UNSET:
            field_dict["robot_class"] = robot_class
        if subclass is not UNSET:
            field_dict["subclass"] = subclass
        if piloted is not UNSET:
            field_dict["piloted"] = piloted
        if bts is not UNSET:
            field_dict["bts"] = bts
        if height_m is not UNSET:
            field_dict["height_m"] = height_m
        if mass_kg is not UNSET:
            field_dict["mass_kg"] = mass_kg
        if armor is not UNSET:
            field_dict["armor"] = armor
        if reinforcement is not UNSET:
            field_dict["reinforcement"] = reinforcement
        if movement is not UNSET:
            field_dict["movement"] = movement
        if limbs is not UNSET:
            field_dict["limbs"] = limbs
        if processor_level is not UNSET:
            field_dict["processor_level"] = processor_level
        if missions is not UNSET:
            field_dict["missions"] = missions
        if progits is not UNSET:
            field_dict["progits"] = progits
        if equipment is not UNSET:
            field_dict["equipment"] = equipment
        if cargo_kg is not UNSET:
            field_dict["cargo_kg"] = cargo_kg
        if special_add_ons is not UNSET:
            field_dict["special_add_ons"] = special_add_ons
        if house_rules is not UNSET:
            field_dict["house_rules"] = house_rules
        if house_tables is not UNSET:
            field_dict["house_tables"] = house_tables

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.star_frontiers_v1_equipment import StarFrontiersV1Equipment  # noqa: PLC0415
        from ..models.star_frontiers_v1_house_rules import StarFrontiersV1HouseRules  # noqa: PLC0415
        from ..models.star_frontiers_v1_house_tables import StarFrontiersV1HouseTables  # noqa: PLC0415
        from ..models.star_frontiers_v1_limbs import StarFrontiersV1Limbs  # noqa: PLC0415
        from ..models.star_frontiers_v1_mission import StarFrontiersV1Mission  # noqa: PLC0415
        from ..models.star_frontiers_v1_progit import StarFrontiersV1Progit  # noqa: PLC0415
        from ..models.star_frontiers_v1_special_add_on import StarFrontiersV1SpecialAddOn  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name", UNSET)

        _robot_class = d.pop("robot_class", UNSET)
        robot_class: StarFrontiersV1Class | Unset
        if isinstance(_robot_class, Unset):
            robot_class = UNSET
        else:
            robot_class = check_star_frontiers_v1_class(_robot_class)

        _subclass = d.pop("subclass", UNSET)
        subclass: StarFrontiersV1Subclass | Unset
        if isinstance(_subclass, Unset):
            subclass = UNSET
        else:
            subclass = check_star_frontiers_v1_subclass(_subclass)

        piloted = d.pop("piloted", UNSET)

        bts = d.pop("bts", UNSET)

        height_m = d.pop("height_m", UNSET)

        mass_kg = d.pop("mass_kg", UNSET)

        _armor = d.pop("armor", UNSET)
        armor: StarFrontiersV1Armor | Unset
        if isinstance(_armor, Unset):
            armor = UNSET
        else:
            armor = check_star_frontiers_v1_armor(_armor)

        _reinforcement = d.pop("reinforcement", UNSET)
        reinforcement: StarFrontiersV1Reinforcement | Unset
        if isinstance(_reinforcement, Unset):
            reinforcement = UNSET
        else:
            reinforcement = check_star_frontiers_v1_reinforcement(_reinforcement)

        _movement = d.pop("movement", UNSET)
        movement: list[StarFrontiersV1Mode] | Unset = UNSET
        if _movement is not UNSET:
            movement = []
            for movement_item_data in _movement:
                movement_item = check_star_frontiers_v1_mode(movement_item_data)

                movement.append(movement_item)

        _limbs = d.pop("limbs", UNSET)
        limbs: StarFrontiersV1Limbs | Unset
        if isinstance(_limbs, Unset):
            limbs = UNSET
        else:
            limbs = StarFrontiersV1Limbs.from_dict(_limbs)

        processor_level = d.pop("processor_level", UNSET)

        _missions = d.pop("missions", UNSET)
        missions: list[StarFrontiersV1Mission] | Unset = UNSET
        if _missions is not UNSET:
            missions = []
            for missions_item_data in _missions:
                missions_item = StarFrontiersV1Mission.from_dict(missions_item_data)

                missions.append(missions_item)

        _progits = d.pop("progits", UNSET)
        progits: list[StarFrontiersV1Progit] | Unset = UNSET
        if _progits is not UNSET:
            progits = []
            for progits_item_data in _progits:
                progits_item = StarFrontiersV1Progit.from_dict(progits_item_data)

                progits.append(progits_item)

        _equipment = d.pop("equipment", UNSET)
        equipment: list[StarFrontiersV1Equipment] | Unset = UNSET
        if _equipment is not UNSET:
            equipment = []
            for equipment_item_data in _equipment:
                equipment_item = StarFrontiersV1Equipment.from_dict(equipment_item_data)

                equipment.append(equipment_item)

        cargo_kg = d.pop("cargo_kg", UNSET)

        _special_add_ons = d.pop("special_add_ons", UNSET)
        special_add_ons: list[StarFrontiersV1SpecialAddOn] | Unset = UNSET
        if _special_add_ons is not UNSET:
            special_add_ons = []
            for special_add_ons_item_data in _special_add_ons:
                special_add_ons_item = StarFrontiersV1SpecialAddOn.from_dict(special_add_ons_item_data)

                special_add_ons.append(special_add_ons_item)

        _house_rules = d.pop("house_rules", UNSET)
        house_rules: StarFrontiersV1HouseRules | Unset
        if isinstance(_house_rules, Unset):
            house_rules = UNSET
        else:
            house_rules = StarFrontiersV1HouseRules.from_dict(_house_rules)

        _house_tables = d.pop("house_tables", UNSET)
        house_tables: StarFrontiersV1HouseTables | Unset
        if isinstance(_house_tables, Unset):
            house_tables = UNSET
        else:
            house_tables = StarFrontiersV1HouseTables.from_dict(_house_tables)

        star_frontiers_v1_design = cls(
            name=name,
            robot_class=robot_class,
            subclass=subclass,
            piloted=piloted,
            bts=bts,
            height_m=height_m,
            mass_kg=mass_kg,
            armor=armor,
            reinforcement=reinforcement,
            movement=movement,
            limbs=limbs,
            processor_level=processor_level,
            missions=missions,
            progits=progits,
            equipment=equipment,
            cargo_kg=cargo_kg,
            special_add_ons=special_add_ons,
            house_rules=house_rules,
            house_tables=house_tables,
        )

        return star_frontiers_v1_design
