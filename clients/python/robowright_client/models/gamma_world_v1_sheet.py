from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.gamma_world_v1_kind import GammaWorldV1Kind, check_gamma_world_v1_kind
from ..models.gamma_world_v1_mode import GammaWorldV1Mode, check_gamma_world_v1_mode
from ..models.gamma_world_v1_purpose import GammaWorldV1Purpose, check_gamma_world_v1_purpose
from ..models.gamma_world_v1_robot_type import GammaWorldV1RobotType, check_gamma_world_v1_robot_type
from ..models.gamma_world_v1_role import GammaWorldV1Role, check_gamma_world_v1_role
from ..models.gamma_world_v1_size import GammaWorldV1Size, check_gamma_world_v1_size

if TYPE_CHECKING:
    from ..models.gamma_world_v1_attack import GammaWorldV1Attack
    from ..models.gamma_world_v1_feature import GammaWorldV1Feature
    from ..models.gamma_world_v1_final_scores import GammaWorldV1FinalScores
    from ..models.gamma_world_v1_movement import GammaWorldV1Movement
    from ..models.gamma_world_v1_part_set import GammaWorldV1PartSet
    from ..models.gamma_world_v1_standing import GammaWorldV1Standing


T = TypeVar("T", bound="GammaWorldV1Sheet")


@_attrs_define
class GammaWorldV1Sheet:
    """The stat block of a Gamma World robot.

    Attributes:
        description (str): A few lines for the table.
        kind (GammaWorldV1Kind):
        type_ (GammaWorldV1RobotType):
        purpose (GammaWorldV1Purpose):
        role (GammaWorldV1Role):
        size (GammaWorldV1Size):
        height_m (float): Roughly, in meters.
        controls (list[str]): What it answers to.
        scores (GammaWorldV1FinalScores): The six scores.
        built_to_last (bool): Whether it has a Hit Die for each PS.
        hit_dice (int): Each is a d6.
        hit_points (int): As rolled, or the average.
        armor (int): Points taken off each hit.
        armor_type (GammaWorldV1Feature | None): What changes its base armor.
        locomotion (list[GammaWorldV1Movement]): Besides any natural legs.
        broadcast_power (bool): Whether it has receptors.
        power_sources (list[GammaWorldV1Feature]): Besides broadcast power.
        limbs (list[GammaWorldV1PartSet]): Besides any natural arms.
        sensors (list[str]): The codes of its sensors.
        senses (list[GammaWorldV1Feature]): What those beyond type H do.
        weapons (list[GammaWorldV1Attack]): Built in.
        enhancements (list[GammaWorldV1Feature]): Designed into it.
        additions (list[GammaWorldV1Feature]): Its miscellaneous additions.
        number_encountered (str): A range, such as `1-4`.
        mode (GammaWorldV1Mode):
        mode_effect (str): What that means.
        others_met (list[GammaWorldV1Mode]): The rest of its group.
        program_limits (list[GammaWorldV1Feature]): What it must and can't do.
        traits (list[GammaWorldV1Feature]): Its peculiarities.
        bonuses (str): What its type gains.
        penalties (str): What its type suffers.
        talents (list[str]): Its talents and skills.
        bionic_percent (int | None): Null for a machine, or an NPCbot with none stated.
        bionic_parts (int | None): A cyborg or ultraborg PCbot's, from steps 2 to 8.
        additions_allowed (int | None): What step 9 gives a cyborg or ultraborg PCbot.
        standing (GammaWorldV1Standing | None): Null for an NPCbot.
    """

    description: str
    kind: GammaWorldV1Kind
    type_: GammaWorldV1RobotType
    purpose: GammaWorldV1Purpose
    role: GammaWorldV1Role
    size: GammaWorldV1Size
    height_m: float
    controls: list[str]
    scores: GammaWorldV1FinalScores
    built_to_last: bool
    hit_dice: int
    hit_points: int
    armor: int
    armor_type: GammaWorldV1Feature | None
    locomotion: list[GammaWorldV1Movement]
    broadcast_power: bool
    power_sources: list[GammaWorldV1Feature]
    limbs: list[GammaWorldV1PartSet]
    sensors: list[str]
    senses: list[GammaWorldV1Feature]
    weapons: list[GammaWorldV1Attack]
    enhancements: list[GammaWorldV1Feature]
    additions: list[GammaWorldV1Feature]
    number_encountered: str
    mode: GammaWorldV1Mode
    mode_effect: str
    others_met: list[GammaWorldV1Mode]
    program_limits: list[GammaWorldV1Feature]
    traits: list[GammaWorldV1Feature]
    bonuses: str
    penalties: str
    talents: list[str]
    bionic_percent: int | None
    bionic_parts: int | None
    additions_allowed: int | None
    standing: GammaWorldV1Standing | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.gamma_world_v1_feature import GammaWorldV1Feature  # noqa: PLC0415
        from ..models.gamma_world_v1_standing import GammaWorldV1Standing  # noqa: PLC0415

        description = self.description

        kind: str = self.kind

        type_: str = self.type_

        purpose: str = self.purpose

        role: str = self.role

        size: str = self.size

        height_m = self.height_m

        controls = self.controls

        scores = self.scores.to_dict()

        built_to_last = self.built_to_last

        hit_dice = self.hit_dice

        hit_points = self.hit_points

        armor = self.armor

        armor_type: dict[str, Any] | None
        if isinstance(self.armor_type, GammaWorldV1Feature):
            armor_type = self.armor_type.to_dict()
        else:
            armor_type = self.armor_type

        locomotion = []
        for locomotion_item_data in self.locomotion:
            locomotion_item = locomotion_item_data.to_dict()
            locomotion.append(locomotion_item)

        broadcast_power = self.broadcast_power

        power_sources = []
        for power_sources_item_data in self.power_sources:
            power_sources_item = power_sources_item_data.to_dict()
            power_sources.append(power_sources_item)

        limbs = []
        for limbs_item_data in self.limbs:
            limbs_item = limbs_item_data.to_dict()
            limbs.append(limbs_item)

        sensors = self.sensors

        senses = []
        for senses_item_data in self.senses:
            senses_item = senses_item_data.to_dict()
            senses.append(senses_item)

        weapons = []
        for weapons_item_data in self.weapons:
            weapons_item = weapons_item_data.to_dict()
            weapons.append(weapons_item)

        enhancements = []
        for enhancements_item_data in self.enhancements:
            enhancements_item = enhancements_item_data.to_dict()
            enhancements.append(enhancements_item)

        additions = []
        for additions_item_data in self.additions:
            additions_item = additions_item_data.to_dict()
            additions.append(additions_item)

        number_encountered = self.number_encountered

        mode: str = self.mode

        mode_effect = self.mode_effect

        others_met = []
        for others_met_item_data in self.others_met:
            others_met_item: str = others_met_item_data
            others_met.append(others_met_item)

        program_limits = []
        for program_limits_item_data in self.program_limits:
            program_limits_item = program_limits_item_data.to_dict()
            program_limits.append(program_limits_item)

        traits = []
        for traits_item_data in self.traits:
            traits_item = traits_item_data.to_dict()
            traits.append(traits_item)

        bonuses = self.bonuses

        penalties = self.penalties

        talents = self.talents

        bionic_percent: int | None
        bionic_percent = self.bionic_percent

        bionic_parts: int | None
        bionic_parts = self.bionic_parts

        additions_allowed: int | None
        additions_allowed = self.additions_allowed

        standing: dict[str, Any] | None
        if isinstance(self.standing, GammaWorldV1Standing):
            standing = self.standing.to_dict()
        else:
            standing = self.standing

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "description": description,
                "kind": kind,
                "type": type_,
                "purpose": purpose,
                "role": role,
                "size": size,
                "height_m": height_m,
                "controls": controls,
                "scores": scores,
                "built_to_last": built_to_last,
                "hit_dice": hit_dice,
                "hit_points": hit_points,
                "armor": armor,
                "armor_type": armor_type,
                "locomotion": locomotion,
                "broadcast_power": broadcast_power,
                "power_sources": power_sources,
                "limbs": limbs,
                "sensors": sensors,
                "senses": senses,
                "weapons": weapons,
                "enhancements": enhancements,
                "additions": additions,
                "number_encountered": number_encountered,
                "mode": mode,
                "mode_effect": mode_effect,
                "others_met": others_met,
                "program_limits": program_limits,
                "traits": traits,
                "bonuses": bonuses,
                "penalties": penalties,
                "talents": talents,
                "bionic_percent": bionic_percent,
                "bionic_parts": bionic_parts,
                "additions_allowed": additions_allowed,
                "standing": standing,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gamma_world_v1_attack import GammaWorldV1Attack  # noqa: PLC0415
        from ..models.gamma_world_v1_feature import GammaWorldV1Feature  # noqa: PLC0415
        from ..models.gamma_world_v1_final_scores import GammaWorldV1FinalScores  # noqa: PLC0415
        from ..models.gamma_world_v1_movement import GammaWorldV1Movement  # noqa: PLC0415
        from ..models.gamma_world_v1_part_set import GammaWorldV1PartSet  # noqa: PLC0415
        from ..models.gamma_world_v1_standing import GammaWorldV1Standing  # noqa: PLC0415

        d = dict(src_dict)
        description = d.pop("description")

        kind = check_gamma_world_v1_kind(d.pop("kind"))

        type_ = check_gamma_world_v1_robot_type(d.pop("type"))

        purpose = check_gamma_world_v1_purpose(d.pop("purpose"))

        role = check_gamma_world_v1_role(d.pop("role"))

        size = check_gamma_world_v1_size(d.pop("size"))

        height_m = d.pop("height_m")

        controls = cast(list[str], d.pop("controls"))

        scores = GammaWorldV1FinalScores.from_dict(d.pop("scores"))

        built_to_last = d.pop("built_to_last")

        hit_dice = d.pop("hit_dice")

        hit_points = d.pop("hit_points")

        armor = d.pop("armor")

        def _parse_armor_type(data: object) -> GammaWorldV1Feature | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                armor_type_type_0 = GammaWorldV1Feature.from_dict(data)

                return armor_type_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(GammaWorldV1Feature | None, data)

        armor_type = _parse_armor_type(d.pop("armor_type"))

        locomotion = []
        _locomotion = d.pop("locomotion")
        for locomotion_item_data in _locomotion:
            locomotion_item = GammaWorldV1Movement.from_dict(locomotion_item_data)

            locomotion.append(locomotion_item)

        broadcast_power = d.pop("broadcast_power")

        power_sources = []
        _power_sources = d.pop("power_sources")
        for power_sources_item_data in _power_sources:
            power_sources_item = GammaWorldV1Feature.from_dict(power_sources_item_data)

            power_sources.append(power_sources_item)

        limbs = []
        _limbs = d.pop("limbs")
        for limbs_item_data in _limbs:
            limbs_item = GammaWorldV1PartSet.from_dict(limbs_item_data)

            limbs.append(limbs_item)

        sensors = cast(list[str], d.pop("sensors"))

        senses = []
        _senses = d.pop("senses")
        for senses_item_data in _senses:
            senses_item = GammaWorldV1Feature.from_dict(senses_item_data)

            senses.append(senses_item)

        weapons = []
        _weapons = d.pop("weapons")
        for weapons_item_data in _weapons:
            weapons_item = GammaWorldV1Attack.from_dict(weapons_item_data)

            weapons.append(weapons_item)

        enhancements = []
        _enhancements = d.pop("enhancements")
        for enhancements_item_data in _enhancements:
            enhancements_item = GammaWorldV1Feature.from_dict(enhancements_item_data)

            enhancements.append(enhancements_item)

        additions = []
        _additions = d.pop("additions")
        for additions_item_data in _additions:
            additions_item = GammaWorldV1Feature.from_dict(additions_item_data)

            additions.append(additions_item)

        number_encountered = d.pop("number_encountered")

        mode = check_gamma_world_v1_mode(d.pop("mode"))

        mode_effect = d.pop("mode_effect")

        others_met = []
        _others_met = d.pop("others_met")
        for others_met_item_data in _others_met:
            others_met_item = check_gamma_world_v1_mode(others_met_item_data)

            others_met.append(others_met_item)

        program_limits = []
        _program_limits = d.pop("program_limits")
        for program_limits_item_data in _program_limits:
            program_limits_item = GammaWorldV1Feature.from_dict(program_limits_item_data)

            program_limits.append(program_limits_item)

        traits = []
        _traits = d.pop("traits")
        for traits_item_data in _traits:
            traits_item = GammaWorldV1Feature.from_dict(traits_item_data)

            traits.append(traits_item)

        bonuses = d.pop("bonuses")

        penalties = d.pop("penalties")

        talents = cast(list[str], d.pop("talents"))

        def _parse_bionic_percent(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        bionic_percent = _parse_bionic_percent(d.pop("bionic_percent"))

        def _parse_bionic_parts(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        bionic_parts = _parse_bionic_parts(d.pop("bionic_parts"))

        def _parse_additions_allowed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        additions_allowed = _parse_additions_allowed(d.pop("additions_allowed"))

        def _parse_standing(data: object) -> GammaWorldV1Standing | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                standing_type_0 = GammaWorldV1Standing.from_dict(data)

                return standing_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(GammaWorldV1Standing | None, data)

        standing = _parse_standing(d.pop("standing"))

        gamma_world_v1_sheet = cls(
            description=description,
            kind=kind,
            type_=type_,
            purpose=purpose,
            role=role,
            size=size,
            height_m=height_m,
            controls=controls,
            scores=scores,
            built_to_last=built_to_last,
            hit_dice=hit_dice,
            hit_points=hit_points,
            armor=armor,
            armor_type=armor_type,
            locomotion=locomotion,
            broadcast_power=broadcast_power,
            power_sources=power_sources,
            limbs=limbs,
            sensors=sensors,
            senses=senses,
            weapons=weapons,
            enhancements=enhancements,
            additions=additions,
            number_encountered=number_encountered,
            mode=mode,
            mode_effect=mode_effect,
            others_met=others_met,
            program_limits=program_limits,
            traits=traits,
            bonuses=bonuses,
            penalties=penalties,
            talents=talents,
            bionic_percent=bionic_percent,
            bionic_parts=bionic_parts,
            additions_allowed=additions_allowed,
            standing=standing,
        )

        gamma_world_v1_sheet.additional_properties = d
        return gamma_world_v1_sheet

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
