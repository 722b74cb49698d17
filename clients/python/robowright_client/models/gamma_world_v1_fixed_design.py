from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.gamma_world_v1_control import GammaWorldV1Control, check_gamma_world_v1_control
from ..models.gamma_world_v1_kind import GammaWorldV1Kind, check_gamma_world_v1_kind
from ..models.gamma_world_v1_mode import GammaWorldV1Mode, check_gamma_world_v1_mode
from ..models.gamma_world_v1_purpose import GammaWorldV1Purpose, check_gamma_world_v1_purpose
from ..models.gamma_world_v1_robot_type import GammaWorldV1RobotType, check_gamma_world_v1_robot_type
from ..models.gamma_world_v1_sensor_code import GammaWorldV1SensorCode, check_gamma_world_v1_sensor_code
from ..models.gamma_world_v1_size import GammaWorldV1Size, check_gamma_world_v1_size
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gamma_world_v1_drive import GammaWorldV1Drive
    from ..models.gamma_world_v1_fixed_character import GammaWorldV1FixedCharacter
    from ..models.gamma_world_v1_fixed_number_encountered import GammaWorldV1FixedNumberEncountered
    from ..models.gamma_world_v1_house_tables import GammaWorldV1HouseTables
    from ..models.gamma_world_v1_limb import GammaWorldV1Limb
    from ..models.gamma_world_v1_scores import GammaWorldV1Scores


T = TypeVar("T", bound="GammaWorldV1FixedDesign")


@_attrs_define
class GammaWorldV1FixedDesign:
    """Any part of a design. What is left out is free.

    Attributes:
        name (str | Unset): What the robot is called.
        kind (GammaWorldV1Kind | Unset):
        type_ (GammaWorldV1RobotType | Unset):
        size (GammaWorldV1Size | Unset):
        purpose (GammaWorldV1Purpose | Unset):
        duties (str | Unset): What it does. Left empty, the usual for its purpose.
        controls (list[GammaWorldV1Control] | Unset): How it is controlled, and the ID that it answers to.
        scores (GammaWorldV1Scores | Unset): The robot's scores. One that is left out is the average for its type.
        built_to_last (bool | Unset): Doubles the Hit Dice. Left out, true for construction, exploration and mining.
        hit_points (int | Unset): What its Hit Dice rolled. Left out, their average.
        locomotion (list[GammaWorldV1Drive] | Unset): How it moves.
        armor (str | Unset): The change to its base armor, from the Armor table.
        broadcast_power (bool | Unset): Whether it has receptors. Left out, true but for a cyborg or ultraborg PCbot.
        power_sources (list[str] | Unset): From the Power Source table.
        limbs (list[GammaWorldV1Limb] | Unset): What it works with.
        sensors (list[GammaWorldV1SensorCode] | Unset): Every robot has type H, listed or not.
        weapons (list[str] | Unset): From the Weapons table.
        enhancements (list[str] | Unset): From the Robot Enhancement table.
        additions (list[str] | Unset): From the Miscellaneous Addition table.
        number_encountered (GammaWorldV1FixedNumberEncountered | Unset): Any part of a design. What is left out is free.
        program_limits (list[str] | Unset): Ids from the Program Limit table, or your own words.
        traits (list[str] | Unset): Its peculiarities: ids from the Trait table, or your own words.
        description (str | Unset): Left empty, one is written from the design.
        mode (GammaWorldV1Mode | Unset):
        others_met (list[GammaWorldV1Mode] | Unset): The mode of each other robot of its model that is with it.
        talents (list[str] | Unset): Talents and skills. Attach Bionics needs Repair Bionics and Medical Surgery.
        character (GammaWorldV1FixedCharacter | Unset): Any part of a design. What is left out is free.
        bionic_percent (int | Unset): The GM's word on how much of a borg is bionic. Left out, a PCbot's parts decide.
        alliance (str | Unset): The one that it has joined.
        equipment (list[str] | Unset): What it carries.
        house_tables (GammaWorldV1HouseTables | Unset): Your own rows for any house table. Those of a d100 table cover
            each roll once.
    """

    name: str | Unset = UNSET
    kind: GammaWorldV1Kind | Unset = UNSET
    type_: GammaWorldV1RobotType | Unset = UNSET
    size: GammaWorldV1Size | Unset = UNSET
    purpose: GammaWorldV1Purpose | Unset = UNSET
    duties: str | Unset = UNSET
    controls: list[GammaWorldV1Control] | Unset = UNSET
    scores: GammaWorldV1Scores | Unset = UNSET
    built_to_last: bool | Unset = UNSET
    hit_points: int | Unset = UNSET
    locomotion: list[GammaWorldV1Drive] | Unset = UNSET
    armor: str | Unset = UNSET
    broadcast_power: bool | Unset = UNSET
    power_sources: list[str] | Unset = UNSET
    limbs: list[GammaWorldV1Limb] | Unset = UNSET
    sensors: list[GammaWorldV1SensorCode] | Unset = UNSET
    weapons: list[str] | Unset = UNSET
    enhancements: list[str] | Unset = UNSET
    additions: list[str] | Unset = UNSET
    number_encountered: GammaWorldV1FixedNumberEncountered | Unset = UNSET
    program_limits: list[str] | Unset = UNSET
    traits: list[str] | Unset = UNSET
    description: str | Unset = UNSET
    mode: GammaWorldV1Mode | Unset = UNSET
    others_met: list[GammaWorldV1Mode] | Unset = UNSET
    talents: list[str] | Unset = UNSET
    character: GammaWorldV1FixedCharacter | Unset = UNSET
    bionic_percent: int | Unset = UNSET
    alliance: str | Unset = UNSET
    equipment: list[str] | Unset = UNSET
    house_tables: GammaWorldV1HouseTables | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        kind: str | Unset = UNSET
        if not isinstance(self.kind, Unset):
            kind = self.kind

        type_: str | Unset = UNSET
        if not isinstance(self.type_, Unset):
            type_ = self.type_

        size: str | Unset = UNSET
        if not isinstance(self.size, Unset):
            size = self.size

        purpose: str | Unset = UNSET
        if not isinstance(self.purpose, Unset):
            purpose = self.purpose

        duties = self.duties

        controls: list[str] | Unset = UNSET
        if not isinstance(self.controls, Unset):
            controls = []
            for controls_item_data in self.controls:
                controls_item: str = controls_item_data
                controls.append(controls_item)

        scores: dict[str, Any] | Unset = UNSET
        if not isinstance(self.scores, Unset):
            scores = self.scores.to_dict()

        built_to_last = self.built_to_last

        hit_points = self.hit_points

        locomotion: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.locomotion, Unset):
            locomotion = []
            for locomotion_item_data in self.locomotion:
                locomotion_item = locomotion_item_data.to_dict()
                locomotion.append(locomotion_item)

        armor = self.armor

        broadcast_power = self.broadcast_power

        power_sources: list[str] | Unset = UNSET
        if not isinstance(self.power_sources, Unset):
            power_sources = self.power_sources

        limbs: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.limbs, Unset):
            limbs = []
            for limbs_item_data in self.limbs:
                limbs_item = limbs_item_data.to_dict()
                limbs.append(limbs_item)

        sensors: list[str] | Unset = UNSET
        if not isinstance(self.sensors, Unset):
            sensors = []
            for sensors_item_data in self.sensors:
                sensors_item: str = sensors_item_data
                sensors.append(sensors_item)

        weapons: list[str] | Unset = UNSET
        if not isinstance(self.weapons, Unset):
            weapons = self.weapons

        enhancements: list[str] | Unset = UNSET
        if not isinstance(self.enhancements, Unset):
            enhancements = self.enhancements

        additions: list[str] | Unset = UNSET
        if not isinstance(self.additions, Unset):
            additions = self.additions

        number_encountered: dict[str, Any] | Unset = UNSET
        if not isinstance(self.number_encountered, Unset):
            number_encountered = self.number_encountered.to_dict()

        program_limits: list[str] | Unset = UNSET
        if not isinstance(self.program_limits, Unset):
            program_limits = self.program_limits

        traits: list[str] | Unset = UNSET
        if not isinstance(self.traits, Unset):
            traits = self.traits

        description = self.description

        mode: str | Unset = UNSET
        if not isinstance(self.mode, Unset):
            mode = self.mode

        others_met: list[str] | Unset = UNSET
        if not isinstance(self.others_met, Unset):
            others_met = []
            for others_met_item_data in self.others_met:
                others_met_item: str = others_met_item_data
                others_met.append(others_met_item)

        talents: list[str] | Unset = UNSET
        if not isinstance(self.talents, Unset):
            talents = self.talents

        character: dict[str, Any] | Unset = UNSET
        if not isinstance(self.character, Unset):
            character = self.character.to_dict()

        bionic_percent = self.bionic_percent

        alliance = self.alliance

        equipment: list[str] | Unset = UNSET
        if not isinstance(self.equipment, Unset):
            equipment = self.equipment

        house_tables: dict[str, Any] | Unset = UNSET
        if not isinstance(self.house_tables, Unset):
            house_tables = self.house_tables.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if kind is not UNSET:
            field_dict["kind"] = kind
        if type_ is not UNSET:
            field_dict["type"] = type_
        if size is not UNSET:
            field_dict["size"] = size
        if purpose is not UNSET:
            field_dict["purpose"] = purpose
        if duties is not UNSET:
            field_dict["duties"] = duties
        if controls is not UNSET:
            field_dict["controls"] = controls
        if scores is not UNSET:
            field_dict["scores"] = scores
        if built_to_last is not UNSET:
            field_dict["built_to_last"] = built_to_last
        if hit_points is not UNSET:
            field_dict["hit_points"] = hit_points
        if locomotion is not UNSET:
            field_dict["locomotion"] = locomotion
        if armor is not UNSET:
            field_dict["armor"] = armor
        if broadcast_power is not UNSET:
            field_dict["broadcast_power"] = broadcast_power
        if power_sources is not UNSET:
            field_dict["power_sources"] = power_sources
        if limbs is not UNSET:
            field_dict["limbs"] = limbs
        if sensors is not UNSET:
            field_dict["sensors"] = sensors
        if weapons is not UNSET:
            field_dict["weapons"] = weapons
        if enhancements is not UNSET:
            field_dict["enhancements"] = enhancements
        if additions is not UNSET:
            field_dict["additions"] = additions
        if number_encountered is not UNSET:
            field_dict["number_encountered"] = number_encountered
        if program_limits is not UNSET:
            field_dict["program_limits"] = program_limits
        if traits is not UNSET:
            field_dict["traits"] = traits
        if description is not UNSET:
            field_dict["description"] = description
        if mode is not UNSET:
            field_dict["mode"] = mode
        if others_met is not UNSET:
            field_dict["others_met"] = others_met
        if talents is not UNSET:
            field_dict["talents"] = talents
        if character is not UNSET:
            field_dict["character"] = character
        if bionic_percent is not UNSET:
            field_dict["bionic_percent"] = bionic_percent
        if alliance is not UNSET:
            field_dict["alliance"] = alliance
        if equipment is not UNSET:
            field_dict["equipment"] = equipment
        if house_tables is not UNSET:
            field_dict["house_tables"] = house_tables

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gamma_world_v1_drive import GammaWorldV1Drive  # noqa: PLC0415
        from ..models.gamma_world_v1_fixed_character import GammaWorldV1FixedCharacter  # noqa: PLC0415
        from ..models.gamma_world_v1_fixed_number_encountered import GammaWorldV1FixedNumberEncountered  # noqa: PLC0415
        from ..models.gamma_world_v1_house_tables import GammaWorldV1HouseTables  # noqa: PLC0415
        from ..models.gamma_world_v1_limb import GammaWorldV1Limb  # noqa: PLC0415
        from ..models.gamma_world_v1_scores import GammaWorldV1Scores  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name", UNSET)

        _kind = d.pop("kind", UNSET)
        kind: GammaWorldV1Kind | Unset
        if isinstance(_kind, Unset):
            kind = UNSET
        else:
            kind = check_gamma_world_v1_kind(_kind)

        _type_ = d.pop("type", UNSET)
        type_: GammaWorldV1RobotType | Unset
        if isinstance(_type_, Unset):
            type_ = UNSET
        else:
            type_ = check_gamma_world_v1_robot_type(_type_)

        _size = d.pop("size", UNSET)
        size: GammaWorldV1Size | Unset
        if isinstance(_size, Unset):
            size = UNSET
        else:
            size = check_gamma_world_v1_size(_size)

        _purpose = d.pop("purpose", UNSET)
        purpose: GammaWorldV1Purpose | Unset
        if isinstance(_purpose, Unset):
            purpose = UNSET
        else:
            purpose = check_gamma_world_v1_purpose(_purpose)

        duties = d.pop("duties", UNSET)

        _controls = d.pop("controls", UNSET)
        controls: list[GammaWorldV1Control] | Unset = UNSET
        if _controls is not UNSET:
            controls = []
            for controls_item_data in _controls:
                controls_item = check_gamma_world_v1_control(controls_item_data)

                controls.append(controls_item)

        _scores = d.pop("scores", UNSET)
        scores: GammaWorldV1Scores | Unset
        if isinstance(_scores, Unset):
            scores = UNSET
        else:
            scores = GammaWorldV1Scores.from_dict(_scores)

        built_to_last = d.pop("built_to_last", UNSET)

        hit_points = d.pop("hit_points", UNSET)

        _locomotion = d.pop("locomotion", UNSET)
        locomotion: list[GammaWorldV1Drive] | Unset = UNSET
        if _locomotion is not UNSET:
            locomotion = []
            for locomotion_item_data in _locomotion:
                locomotion_item = GammaWorldV1Drive.from_dict(locomotion_item_data)

                locomotion.append(locomotion_item)

        armor = d.pop("armor", UNSET)

        broadcast_power = d.pop("broadcast_power", UNSET)

        power_sources = cast(list[str], d.pop("power_sources", UNSET))

        _limbs = d.pop("limbs", UNSET)
        limbs: list[GammaWorldV1Limb] | Unset = UNSET
        if _limbs is not UNSET:
            limbs = []
            for limbs_item_data in _limbs:
                limbs_item = GammaWorldV1Limb.from_dict(limbs_item_data)

                limbs.append(limbs_item)

        _sensors = d.pop("sensors", UNSET)
        sensors: list[GammaWorldV1SensorCode] | Unset = UNSET
        if _sensors is not UNSET:
            sensors = []
            for sensors_item_data in _sensors:
                sensors_item = check_gamma_world_v1_sensor_code(sensors_item_data)

                sensors.append(sensors_item)

        weapons = cast(list[str], d.pop("weapons", UNSET))

        enhancements = cast(list[str], d.pop("enhancements", UNSET))

        additions = cast(list[str], d.pop("additions", UNSET))

        _number_encountered = d.pop("number_encountered", UNSET)
        number_encountered: GammaWorldV1FixedNumberEncountered | Unset
        if isinstance(_number_encountered, Unset):
            number_encountered = UNSET
        else:
            number_encountered = GammaWorldV1FixedNumberEncountered.from_dict(_number_encountered)

        program_limits = cast(list[str], d.pop("program_limits", UNSET))

        traits = cast(list[str], d.pop("traits", UNSET))

        description = d.pop("description", UNSET)

        _mode = d.pop("mode", UNSET)
        mode: GammaWorldV1Mode | Unset
        if isinstance(_mode, Unset):
            mode = UNSET
        else:
            mode = check_gamma_world_v1_mode(_mode)

        _others_met = d.pop("others_met", UNSET)
        others_met: list[GammaWorldV1Mode] | Unset = UNSET
        if _others_met is not UNSET:
            others_met = []
            for others_met_item_data in _others_met:
                others_met_item = check_gamma_world_v1_mode(others_met_item_data)

                others_met.append(others_met_item)

        talents = cast(list[str], d.pop("talents", UNSET))

        _character = d.pop("character", UNSET)
        character: GammaWorldV1FixedCharacter | Unset
        if isinstance(_character, Unset):
            character = UNSET
        else:
            character = GammaWorldV1FixedCharacter.from_dict(_character)

        bionic_percent = d.pop("bionic_percent", UNSET)

        alliance = d.pop("alliance", UNSET)

        equipment = cast(list[str], d.pop("equipment", UNSET))

        _house_tables = d.pop("house_tables", UNSET)
        house_tables: GammaWorldV1HouseTables | Unset
        if isinstance(_house_tables, Unset):
            house_tables = UNSET
        else:
            house_tables = GammaWorldV1HouseTables.from_dict(_house_tables)

        gamma_world_v1_fixed_design = cls(
            name=name,
            kind=kind,
            type_=type_,
            size=size,
            purpose=purpose,
            duties=duties,
            controls=controls,
            scores=scores,
            built_to_last=built_to_last,
            hit_points=hit_points,
            locomotion=locomotion,
            armor=armor,
            broadcast_power=broadcast_power,
            power_sources=power_sources,
            limbs=limbs,
            sensors=sensors,
            weapons=weapons,
            enhancements=enhancements,
            additions=additions,
            number_encountered=number_encountered,
            program_limits=program_limits,
            traits=traits,
            description=description,
            mode=mode,
            others_met=others_met,
            talents=talents,
            character=character,
            bionic_percent=bionic_percent,
            alliance=alliance,
            equipment=equipment,
            house_tables=house_tables,
        )

        return gamma_world_v1_fixed_design
