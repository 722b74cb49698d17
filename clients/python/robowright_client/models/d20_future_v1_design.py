from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_accessory import D20FutureV1Accessory, check_d20_future_v1_accessory
from ..models.d20_future_v1_armor import D20FutureV1Armor, check_d20_future_v1_armor
from ..models.d20_future_v1_frame import D20FutureV1Frame, check_d20_future_v1_frame
from ..models.d20_future_v1_manipulator import D20FutureV1Manipulator, check_d20_future_v1_manipulator
from ..models.d20_future_v1_mental import D20FutureV1Mental, check_d20_future_v1_mental
from ..models.d20_future_v1_posture import D20FutureV1Posture, check_d20_future_v1_posture
from ..models.d20_future_v1_sensors import D20FutureV1Sensors, check_d20_future_v1_sensors
from ..models.d20_future_v1_size import D20FutureV1Size, check_d20_future_v1_size
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.d20_future_v1_class_levels import D20FutureV1ClassLevels
    from ..models.d20_future_v1_feat import D20FutureV1Feat
    from ..models.d20_future_v1_hero import D20FutureV1Hero
    from ..models.d20_future_v1_house_rules import D20FutureV1HouseRules
    from ..models.d20_future_v1_house_tables import D20FutureV1HouseTables
    from ..models.d20_future_v1_learned_skill import D20FutureV1LearnedSkill
    from ..models.d20_future_v1_locomotion import D20FutureV1Locomotion
    from ..models.d20_future_v1_software import D20FutureV1Software
    from ..models.d20_future_v1_tool import D20FutureV1Tool
    from ..models.d20_future_v1_upgrades import D20FutureV1Upgrades
    from ..models.d20_future_v1_weapon import D20FutureV1Weapon


T = TypeVar("T", bound="D20FutureV1Design")


@_attrs_define
class D20FutureV1Design:
    """A d20 Future robot.

    Attributes:
        name (str | Unset): What the robot is called. Default: 'Unnamed robot'.
        progress_level (int | Unset): The campaign's, which no part may exceed. Default: 8.
        frame (D20FutureV1Frame | Unset):
        size (D20FutureV1Size | Unset):
        posture (D20FutureV1Posture | Unset):
        extra_hit_dice (int | Unset): Added to the frame's. Default: 0.
        rolled_hit_points (int | Unset): The sum of all its Hit Dice, if you rolled them; else the average.
        counterpart_weight_lb (float | Unset): Of a like creature, to work out the robot's.
        locomotion (list[D20FutureV1Locomotion] | Unset): How it moves.
        manipulators (list[D20FutureV1Manipulator] | Unset): One entry for each. The first is the primary attack.
        armor (D20FutureV1Armor | Unset):
        armor_misfitted (bool | Unset): Whether integrated armor was installed badly. Default: False.
        sensors (D20FutureV1Sensors | Unset):
        accessories (list[D20FutureV1Accessory] | Unset): All but mounts and loaders, which go with their tool or
            weapon.
        self_destruct_at_hp (int | Unset): Hit points that set off a self-destruct system. Default: 0.
        tool_mounts (list[D20FutureV1Tool] | Unset): A tool on each.
        weapons (list[D20FutureV1Weapon] | Unset): The first mounted one is primary.
        equipment (str | Unset): Anything else that it carries. Default: ''.
        software (D20FutureV1Software | Unset): The skills and feats that are programmed into the brain.
        upgrades (D20FutureV1Upgrades | Unset): Ability upgrades. The mental ones outlive the body.
        allegiance (str | Unset): Whom it serves. Default: 'owner'.
        hero (D20FutureV1Hero | Unset): What a heroic biodroid or bioreplica has of its own. Its Charisma starts as the
            frame's.
        class_levels (list[D20FutureV1ClassLevels] | Unset): In the order taken. They are ordinary levels unless it is a
            hero.
        ability_increases (list[D20FutureV1Mental] | Unset): The score that rose by 1 at each fourth level.
        learned_skills (list[D20FutureV1LearnedSkill] | Unset): From its class levels.
        learned_feats (list[D20FutureV1Feat] | Unset): From its class levels.
        damage (int | Unset): The hit points that this body has lost. Default: 0.
        charisma_lost (int | Unset): One for each body destroyed, this one too. Default: 0.
        house_rules (D20FutureV1HouseRules | Unset): The other reading, where the text contradicts itself.
        house_tables (D20FutureV1HouseTables | Unset): Your own rows for the tables that are ours.
    """

    name: str | Unset = "Unnamed robot"
    progress_level: int | Unset = 8
    frame: D20FutureV1Frame | Unset = UNSET
    size: D20FutureV1Size | Unset = UNSET
    posture: D20FutureV1Posture | Unset = UNSET
    extra_hit_dice: int | Unset = 0
    rolled_hit_points: int | Unset = UNSET
    counterpart_weight_lb: float | Unset = UNSET
    locomotion: list[D20FutureV1Locomotion] | Unset = UNSET
    manipulators: list[D20FutureV1Manipulator] | Unset = UNSET
    armor: D20FutureV1Armor | Unset = UNSET
    armor_misfitted: bool | Unset = False
    sensors: D20FutureV1Sensors | Unset = UNSET
    accessories: list[D20FutureV1Accessory] | Unset = UNSET
    self_destruct_at_hp: int | Unset = 0
    tool_mounts: list[D20FutureV1Tool] | Unset = UNSET
    weapons: list[D20FutureV1Weapon] | Unset = UNSET
    equipment: str | Unset = ""
    software: D20FutureV1Software | Unset = UNSET
    upgrades: D20FutureV1Upgrades | Unset = UNSET
    allegiance: str | Unset = "owner"
    hero: D20FutureV1Hero | Unset = UNSET
    class_levels: list[D20FutureV1ClassLevels] | Unset = UNSET
    ability_increases: list[D20FutureV1Mental] | Unset = UNSET
    learned_skills: list[D20FutureV1LearnedSkill] | Unset = UNSET
    learned_feats: list[D20FutureV1Feat] | Unset = UNSET
    damage: int | Unset = 0
    charisma_lost: int | Unset = 0
    house_rules: D20FutureV1HouseRules | Unset = UNSET
    house_tables: D20FutureV1HouseTables | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        progress_level = self.progress_level

        frame: str | Unset = UNSET
        if not isinstance(self.frame, Unset):
            frame = self.frame

        size: str | Unset = UNSET
        if not isinstance(self.size, Unset):
            size = self.size

        posture: str | Unset = UNSET
        if not isinstance(self.posture, Unset):
            posture = self.posture

        extra_hit_dice = self.extra_hit_dice

        rolled_hit_points = self.rolled_hit_points

        counterpart_weight_lb = self.counterpart_weight_lb

        locomotion: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.locomotion, Unset):
            locomotion = []
            for locomotion_item_data in self.locomotion:
                locomotion_item = locomotion_item_data.to_dict()
                locomotion.append(locomotion_item)

        manipulators: list[str] | Unset = UNSET
        if not isinstance(self.manipulators, Unset):
            manipulators = []
            for manipulators_item_data in self.manipulators:
                manipulators_item: str = manipulators_item_data
                manipulators.append(manipulators_item)

        armor: str | Unset = UNSET
        if not isinstance(self.armor, Unset):
            armor = self.armor

        armor_misfitted = self.armor_misfitted

        sensors: str | Unset = UNSET
        if not isinstance(self.sensors, Unset):
            sensors = self.sensors

        accessories: list[str] | Unset = UNSET
        if not isinstance(self.accessories, Unset):
            accessories = []
            for accessories_item_data in self.accessories:
                accessories_item: str = accessories_item_data
                accessories.append(accessories_item)

        self_destruct_at_hp = self.self_destruct_at_hp

        tool_mounts: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.tool_mounts, Unset):
            tool_mounts = []
            for tool_mounts_item_data in self.tool_mounts:
                tool_mounts_item = tool_mounts_item_data.to_dict()
                tool_mounts.append(tool_mounts_item)

        weapons: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.weapons, Unset):
            weapons = []
            for weapons_item_data in self.weapons:
                weapons_item = weapons_item_data.to_dict()
                weapons.append(weapons_item)

        equipment = self.equipment

        software: dict[str, Any] | Unset = UNSET
        if not isinstance(self.software, Unset):
            software = self.software.to_dict()

        upgrades: dict[str, Any] | Unset = UNSET
        if not isinstance(self.upgrades, Unset):
            upgrades = self.upgrades.to_dict()

        allegiance = self.allegiance

        hero: dict[str, Any] | Unset = UNSET
        if not isinstance(self.hero, Unset):
            hero = self.hero.to_dict()

        class_levels: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.class_levels, Unset):
            class_levels = []
            for class_levels_item_data in self.class_levels:
                class_levels_item = class_levels_item_data.to_dict()
                class_levels.append(class_levels_item)

        ability_increases: list[str] | Unset = UNSET
        if not isinstance(self.ability_increases, Unset):
            ability_increases = []
            for ability_increases_item_data in self.ability_increases:
                ability_increases_item: str = ability_increases_item_data
                ability_increases.append(ability_increases_item)

        learned_skills: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.learned_skills, Unset):
            learned_skills = []
            for learned_skills_item_data in self.learned_skills:
                learned_skills_item = learned_skills_item_data.to_dict()
                learned_skills.append(learned_skills_item)

        learned_feats: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.learned_feats, Unset):
            learned_feats = []
            for learned_feats_item_data in self.learned_feats:
                learned_feats_item = learned_feats_item_data.to_dict()
                learned_feats.append(learned_feats_item)

        damage = self.damage

        charisma_lost = self.charisma_lost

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
        if progress_level is not UNSET:
            field_dict["progress_level"] = progress_level
        if frame is not UNSET:
            field_dict["frame"] = frame
        if size is not UNSET:
            field_dict["size"] = size
        if posture is not UNSET:
            field_dict["posture"] = posture
        if extra_hit_dice is not UNSET:
            field_dict["extra_hit_dice"] = extra_hit_dice
        if rolled_hit_points is not UNSET:
            field_dict["rolled_hit_points"] = rolled_hit_points
        if counterpart_weight_lb is not UNSET:
            field_dict["counterpart_weight_lb"] = counterpart_weight_lb
        if locomotion is not UNSET:
            field_dict["locomotion"] = locomotion
        if manipulators is not UNSET:
            field_dict["manipulators"] = manipulators
        if armor is not UNSET:
            field_dict["armor"] = armor
        if armor_misfitted is not UNSET:
            field_dict["armor_misfitted"] = armor_misfitted
        if sensors is not UNSET:
            field_dict["sensors"] = sensors
        if accessories is not UNSET:
            field_dict["accessories"] = accessories
        if self_destruct_at_hp is not UNSET:
            field_dict["self_destruct_at_hp"] = self_destruct_at_hp
        if tool_mounts is not UNSET:
            field_dict["tool_mounts"] = tool_mounts
        if weapons is not UNSET:
            field_dict["weapons"] = weapons
        if equipment is not UNSET:
            field_dict["equipment"] = equipment
        if software is not UNSET:
            field_dict["software"] = software
        if upgrades is not UNSET:
            field_dict["upgrades"] = upgrades
        if allegiance is not UNSET:
            field_dict["allegiance"] = allegiance
        if hero is not UNSET:
            field_dict["hero"] = hero
        if class_levels is not UNSET:
            field_dict["class_levels"] = class_levels
        if ability_increases is not UNSET:
            field_dict["ability_increases"] = ability_increases
        if learned_skills is not UNSET:
            field_dict["learned_skills"] = learned_skills
        if learned_feats is not UNSET:
            field_dict["learned_feats"] = learned_feats
        if damage is not UNSET:
            field_dict["damage"] = damage
        if charisma_lost is not UNSET:
            field_dict["charisma_lost"] = charisma_lost
        if house_rules is not UNSET:
            field_dict["house_rules"] = house_rules
        if house_tables is not UNSET:
            field_dict["house_tables"] = house_tables

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_class_levels import D20FutureV1ClassLevels  # noqa: PLC0415
        from ..models.d20_future_v1_feat import D20FutureV1Feat  # noqa: PLC0415
        from ..models.d20_future_v1_hero import D20FutureV1Hero  # noqa: PLC0415
        from ..models.d20_future_v1_house_rules import D20FutureV1HouseRules  # noqa: PLC0415
        from ..models.d20_future_v1_house_tables import D20FutureV1HouseTables  # noqa: PLC0415
        from ..models.d20_future_v1_learned_skill import D20FutureV1LearnedSkill  # noqa: PLC0415
        from ..models.d20_future_v1_locomotion import D20FutureV1Locomotion  # noqa: PLC0415
        from ..models.d20_future_v1_software import D20FutureV1Software  # noqa: PLC0415
        from ..models.d20_future_v1_tool import D20FutureV1Tool  # noqa: PLC0415
        from ..models.d20_future_v1_upgrades import D20FutureV1Upgrades  # noqa: PLC0415
        from ..models.d20_future_v1_weapon import D20FutureV1Weapon  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name", UNSET)

        progress_level = d.pop("progress_level", UNSET)

        _frame = d.pop("frame", UNSET)
        frame: D20FutureV1Frame | Unset
        if isinstance(_frame, Unset):
            frame = UNSET
        else:
            frame = check_d20_future_v1_frame(_frame)

        _size = d.pop("size", UNSET)
        size: D20FutureV1Size | Unset
        if isinstance(_size, Unset):
            size = UNSET
        else:
            size = check_d20_future_v1_size(_size)

        _posture = d.pop("posture", UNSET)
        posture: D20FutureV1Posture | Unset
        if isinstance(_posture, Unset):
            posture = UNSET
        else:
            posture = check_d20_future_v1_posture(_posture)

        extra_hit_dice = d.pop("extra_hit_dice", UNSET)

        rolled_hit_points = d.pop("rolled_hit_points", UNSET)

        counterpart_weight_lb = d.pop("counterpart_weight_lb", UNSET)

        _locomotion = d.pop("locomotion", UNSET)
        locomotion: list[D20FutureV1Locomotion] | Unset = UNSET
        if _locomotion is not UNSET:
            locomotion = []
            for locomotion_item_data in _locomotion:
                locomotion_item = D20FutureV1Locomotion.from_dict(locomotion_item_data)

                locomotion.append(locomotion_item)

        _manipulators = d.pop("manipulators", UNSET)
        manipulators: list[D20FutureV1Manipulator] | Unset = UNSET
        if _manipulators is not UNSET:
            manipulators = []
            for manipulators_item_data in _manipulators:
                manipulators_item = check_d20_future_v1_manipulator(manipulators_item_data)

                manipulators.append(manipulators_item)

        _armor = d.pop("armor", UNSET)
        armor: D20FutureV1Armor | Unset
        if isinstance(_armor, Unset):
            armor = UNSET
        else:
            armor = check_d20_future_v1_armor(_armor)

        armor_misfitted = d.pop("armor_misfitted", UNSET)

        _sensors = d.pop("sensors", UNSET)
        sensors: D20FutureV1Sensors | Unset
        if isinstance(_sensors, Unset):
            sensors = UNSET
        else:
            sensors = check_d20_future_v1_sensors(_sensors)

        _accessories = d.pop("accessories", UNSET)
        accessories: list[D20FutureV1Accessory] | Unset = UNSET
        if _accessories is not UNSET:
            accessories = []
            for accessories_item_data in _accessories:
                accessories_item = check_d20_future_v1_accessory(accessories_item_data)

                accessories.append(accessories_item)

        self_destruct_at_hp = d.pop("self_destruct_at_hp", UNSET)

        _tool_mounts = d.pop("tool_mounts", UNSET)
        tool_mounts: list[D20FutureV1Tool] | Unset = UNSET
        if _tool_mounts is not UNSET:
            tool_mounts = []
            for tool_mounts_item_data in _tool_mounts:
                tool_mounts_item = D20FutureV1Tool.from_dict(tool_mounts_item_data)

                tool_mounts.append(tool_mounts_item)

        _weapons = d.pop("weapons", UNSET)
        weapons: list[D20FutureV1Weapon] | Unset = UNSET
        if _weapons is not UNSET:
            weapons = []
            for weapons_item_data in _weapons:
                weapons_item = D20FutureV1Weapon.from_dict(weapons_item_data)

                weapons.append(weapons_item)

        equipment = d.pop("equipment", UNSET)

        _software = d.pop("software", UNSET)
        software: D20FutureV1Software | Unset
        if isinstance(_software, Unset):
            software = UNSET
        else:
            software = D20FutureV1Software.from_dict(_software)

        _upgrades = d.pop("upgrades", UNSET)
        upgrades: D20FutureV1Upgrades | Unset
        if isinstance(_upgrades, Unset):
            upgrades = UNSET
        else:
            upgrades = D20FutureV1Upgrades.from_dict(_upgrades)

        allegiance = d.pop("allegiance", UNSET)

        _hero = d.pop("hero", UNSET)
        hero: D20FutureV1Hero | Unset
        if isinstance(_hero, Unset):
            hero = UNSET
        else:
            hero = D20FutureV1Hero.from_dict(_hero)

        _class_levels = d.pop("class_levels", UNSET)
        class_levels: list[D20FutureV1ClassLevels] | Unset = UNSET
        if _class_levels is not UNSET:
            class_levels = []
            for class_levels_item_data in _class_levels:
                class_levels_item = D20FutureV1ClassLevels.from_dict(class_levels_item_data)

                class_levels.append(class_levels_item)

        _ability_increases = d.pop("ability_increases", UNSET)
        ability_increases: list[D20FutureV1Mental] | Unset = UNSET
        if _ability_increases is not UNSET:
            ability_increases = []
            for ability_increases_item_data in _ability_increases:
                ability_increases_item = check_d20_future_v1_mental(ability_increases_item_data)

                ability_increases.append(ability_increases_item)

        _learned_skills = d.pop("learned_skills", UNSET)
        learned_skills: list[D20FutureV1LearnedSkill] | Unset = UNSET
        if _learned_skills is not UNSET:
            learned_skills = []
            for learned_skills_item_data in _learned_skills:
                learned_skills_item = D20FutureV1LearnedSkill.from_dict(learned_skills_item_data)

                learned_skills.append(learned_skills_item)

        _learned_feats = d.pop("learned_feats", UNSET)
        learned_feats: list[D20FutureV1Feat] | Unset = UNSET
        if _learned_feats is not UNSET:
            learned_feats = []
            for learned_feats_item_data in _learned_feats:
                learned_feats_item = D20FutureV1Feat.from_dict(learned_feats_item_data)

                learned_feats.append(learned_feats_item)

        damage = d.pop("damage", UNSET)

        charisma_lost = d.pop("charisma_lost", UNSET)

        _house_rules = d.pop("house_rules", UNSET)
        house_rules: D20FutureV1HouseRules | Unset
        if isinstance(_house_rules, Unset):
            house_rules = UNSET
        else:
            house_rules = D20FutureV1HouseRules.from_dict(_house_rules)

        _house_tables = d.pop("house_tables", UNSET)
        house_tables: D20FutureV1HouseTables | Unset
        if isinstance(_house_tables, Unset):
            house_tables = UNSET
        else:
            house_tables = D20FutureV1HouseTables.from_dict(_house_tables)

        d20_future_v1_design = cls(
            name=name,
            progress_level=progress_level,
            frame=frame,
            size=size,
            posture=posture,
            extra_hit_dice=extra_hit_dice,
            rolled_hit_points=rolled_hit_points,
            counterpart_weight_lb=counterpart_weight_lb,
            locomotion=locomotion,
            manipulators=manipulators,
            armor=armor,
            armor_misfitted=armor_misfitted,
            sensors=sensors,
            accessories=accessories,
            self_destruct_at_hp=self_destruct_at_hp,
            tool_mounts=tool_mounts,
            weapons=weapons,
            equipment=equipment,
            software=software,
            upgrades=upgrades,
            allegiance=allegiance,
            hero=hero,
            class_levels=class_levels,
            ability_increases=ability_increases,
            learned_skills=learned_skills,
            learned_feats=learned_feats,
            damage=damage,
            charisma_lost=charisma_lost,
            house_rules=house_rules,
            house_tables=house_tables,
        )

        return d20_future_v1_design
