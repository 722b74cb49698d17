from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.d20_future_v1_condition import D20FutureV1Condition, check_d20_future_v1_condition
from ..models.d20_future_v1_restriction import D20FutureV1Restriction, check_d20_future_v1_restriction

if TYPE_CHECKING:
    from ..models.d20_future_v1_attack import D20FutureV1Attack
    from ..models.d20_future_v1_part import D20FutureV1Part
    from ..models.d20_future_v1_rated_skill import D20FutureV1RatedSkill
    from ..models.d20_future_v1_speed import D20FutureV1Speed
    from ..models.ledger import Ledger


T = TypeVar("T", bound="D20FutureV1Sheet")


@_attrs_define
class D20FutureV1Sheet:
    """The stat block of a d20 Future robot. No robot has a Constitution score.

    Attributes:
        strength (int): With its upgrades.
        dexterity (int): With its upgrades.
        intelligence (int | None): Null if it has none.
        wisdom (int): With its upgrades.
        charisma (int): Less what it has lost.
        hit_dice (float): Its d10s.
        extra_hit_points (int): For size and Toughness.
        hit_points (int): When undamaged.
        current_hit_points (int): Less its damage.
        condition (D20FutureV1Condition):
        transplant_dc (int): The Repair DC to move its brain.
        defense (int): What an attack must roll.
        touch_defense (int): Without armor.
        flat_footed_defense (int): Without a Dexterity bonus.
        fortitude (int): The saving throw.
        reflex (int): The saving throw.
        will (int): The saving throw.
        defense_modifiers (Ledger): A total, and the lines that add up to it.
        initiative (int): The modifier.
        base_attack_bonus (int): From dice and levels.
        grapple (int): The modifier.
        ranged_attack_bonus (int): With any weapon that it is proficient with.
        attacks (list[D20FutureV1Attack]): Each, made alone.
        full_attacks (list[str]): Its choices for a full round.
        space_ft (float): Its square's side.
        reach_ft (int): In melee.
        darkvision_ft (int): 0 for none.
        weight_lb (float | None): Null unless the design gives a basis.
        speeds (list[D20FutureV1Speed]): One for each means of locomotion.
        qualities (list[str]): Its traits.
        handicaps (list[str]): What its parts can't do, or do badly.
        level (int): Its class levels.
        action_points (int): A hero's, if it has spent none.
        reputation (int): The bonus.
        skill_points (int): What its levels give it to spend.
        learned_feat_limit (int): The feats that its levels give.
        programmed_feat_limit (int): The most that software can give.
        skills (list[D20FutureV1RatedSkill]): Those with ranks or a bonus.
        feats (list[str]): Those that it can use.
        languages (list[str]): Read, written and spoken.
        progress_level (int): The first that has all its parts.
        purchase_dc (int): All its parts together, by the house ruling `total_purchase_dc`.
        restriction (D20FutureV1Restriction):
        parts (list[D20FutureV1Part]): Each with its own purchase DC.
    """

    strength: int
    dexterity: int
    intelligence: int | None
    wisdom: int
    charisma: int
    hit_dice: float
    extra_hit_points: int
    hit_points: int
    current_hit_points: int
    condition: D20FutureV1Condition
    transplant_dc: int
    defense: int
    touch_defense: int
    flat_footed_defense: int
    fortitude: int
    reflex: int
    will: int
    defense_modifiers: Ledger
    initiative: int
    base_attack_bonus: int
    grapple: int
    ranged_attack_bonus: int
    attacks: list[D20FutureV1Attack]
    full_attacks: list[str]
    space_ft: float
    reach_ft: int
    darkvision_ft: int
    weight_lb: float | None
    speeds: list[D20FutureV1Speed]
    qualities: list[str]
    handicaps: list[str]
    level: int
    action_points: int
    reputation: int
    skill_points: int
    learned_feat_limit: int
    programmed_feat_limit: int
    skills: list[D20FutureV1RatedSkill]
    feats: list[str]
    languages: list[str]
    progress_level: int
    purchase_dc: int
    restriction: D20FutureV1Restriction
    parts: list[D20FutureV1Part]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        strength = self.strength

        dexterity = self.dexterity

        intelligence: int | None
        intelligence = self.intelligence

        wisdom = self.wisdom

        charisma = self.charisma

        hit_dice = self.hit_dice

        extra_hit_points = self.extra_hit_points

        hit_points = self.hit_points

        current_hit_points = self.current_hit_points

        condition: str = self.condition

        transplant_dc = self.transplant_dc

        defense = self.defense

        touch_defense = self.touch_defense

        flat_footed_defense = self.flat_footed_defense

        fortitude = self.fortitude

        reflex = self.reflex

        will = self.will

        defense_modifiers = self.defense_modifiers.to_dict()

        initiative = self.initiative

        base_attack_bonus = self.base_attack_bonus

        grapple = self.grapple

        ranged_attack_bonus = self.ranged_attack_bonus

        attacks = []
        for attacks_item_data in self.attacks:
            attacks_item = attacks_item_data.to_dict()
            attacks.append(attacks_item)

        full_attacks = self.full_attacks

        space_ft = self.space_ft

        reach_ft = self.reach_ft

        darkvision_ft = self.darkvision_ft

        weight_lb: float | None
        weight_lb = self.weight_lb

        speeds = []
        for speeds_item_data in self.speeds:
            speeds_item = speeds_item_data.to_dict()
            speeds.append(speeds_item)

        qualities = self.qualities

        handicaps = self.handicaps

        level = self.level

        action_points = self.action_points

        reputation = self.reputation

        skill_points = self.skill_points

        learned_feat_limit = self.learned_feat_limit

        programmed_feat_limit = self.programmed_feat_limit

        skills = []
        for skills_item_data in self.skills:
            skills_item = skills_item_data.to_dict()
            skills.append(skills_item)

        feats = self.feats

        languages = self.languages

        progress_level = self.progress_level

        purchase_dc = self.purchase_dc

        restriction: str = self.restriction

        parts = []
        for parts_item_data in self.parts:
            parts_item = parts_item_data.to_dict()
            parts.append(parts_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "strength": strength,
                "dexterity": dexterity,
                "intelligence": intelligence,
                "wisdom": wisdom,
                "charisma": charisma,
                "hit_dice": hit_dice,
                "extra_hit_points": extra_hit_points,
                "hit_points": hit_points,
                "current_hit_points": current_hit_points,
                "condition": condition,
                "transplant_dc": transplant_dc,
                "defense": defense,
                "touch_defense": touch_defense,
                "flat_footed_defense": flat_footed_defense,
                "fortitude": fortitude,
                "reflex": reflex,
                "will": will,
                "defense_modifiers": defense_modifiers,
                "initiative": initiative,
                "base_attack_bonus": base_attack_bonus,
                "grapple": grapple,
                "ranged_attack_bonus": ranged_attack_bonus,
                "attacks": attacks,
                "full_attacks": full_attacks,
                "space_ft": space_ft,
                "reach_ft": reach_ft,
                "darkvision_ft": darkvision_ft,
                "weight_lb": weight_lb,
                "speeds": speeds,
                "qualities": qualities,
                "handicaps": handicaps,
                "level": level,
                "action_points": action_points,
                "reputation": reputation,
                "skill_points": skill_points,
                "learned_feat_limit": learned_feat_limit,
                "programmed_feat_limit": programmed_feat_limit,
                "skills": skills,
                "feats": feats,
                "languages": languages,
                "progress_level": progress_level,
                "purchase_dc": purchase_dc,
                "restriction": restriction,
                "parts": parts,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_attack import D20FutureV1Attack  # noqa: PLC0415
        from ..models.d20_future_v1_part import D20FutureV1Part  # noqa: PLC0415
        from ..models.d20_future_v1_rated_skill import D20FutureV1RatedSkill  # noqa: PLC0415
        from ..models.d20_future_v1_speed import D20FutureV1Speed  # noqa: PLC0415
        from ..models.ledger import Ledger  # noqa: PLC0415

        d = dict(src_dict)
        strength = d.pop("strength")

        dexterity = d.pop("dexterity")

        def _parse_intelligence(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        intelligence = _parse_intelligence(d.pop("intelligence"))

        wisdom = d.pop("wisdom")

        charisma = d.pop("charisma")

        hit_dice = d.pop("hit_dice")

        extra_hit_points = d.pop("extra_hit_points")

        hit_points = d.pop("hit_points")

        current_hit_points = d.pop("current_hit_points")

        condition = check_d20_future_v1_condition(d.pop("condition"))

        transplant_dc = d.pop("transplant_dc")

        defense = d.pop("defense")

        touch_defense = d.pop("touch_defense")

        flat_footed_defense = d.pop("flat_footed_defense")

        fortitude = d.pop("fortitude")

        reflex = d.pop("reflex")

        will = d.pop("will")

        defense_modifiers = Ledger.from_dict(d.pop("defense_modifiers"))

        initiative = d.pop("initiative")

        base_attack_bonus = d.pop("base_attack_bonus")

        grapple = d.pop("grapple")

        ranged_attack_bonus = d.pop("ranged_attack_bonus")

        attacks = []
        _attacks = d.pop("attacks")
        for attacks_item_data in _attacks:
            attacks_item = D20FutureV1Attack.from_dict(attacks_item_data)

            attacks.append(attacks_item)

        full_attacks = cast(list[str], d.pop("full_attacks"))

        space_ft = d.pop("space_ft")

        reach_ft = d.pop("reach_ft")

        darkvision_ft = d.pop("darkvision_ft")

        def _parse_weight_lb(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        weight_lb = _parse_weight_lb(d.pop("weight_lb"))

        speeds = []
        _speeds = d.pop("speeds")
        for speeds_item_data in _speeds:
            speeds_item = D20FutureV1Speed.from_dict(speeds_item_data)

            speeds.append(speeds_item)

        qualities = cast(list[str], d.pop("qualities"))

        handicaps = cast(list[str], d.pop("handicaps"))

        level = d.pop("level")

        action_points = d.pop("action_points")

        reputation = d.pop("reputation")

        skill_points = d.pop("skill_points")

        learned_feat_limit = d.pop("learned_feat_limit")

        programmed_feat_limit = d.pop("programmed_feat_limit")

        skills = []
        _skills = d.pop("skills")
        for skills_item_data in _skills:
            skills_item = D20FutureV1RatedSkill.from_dict(skills_item_data)

            skills.append(skills_item)

        feats = cast(list[str], d.pop("feats"))

        languages = cast(list[str], d.pop("languages"))

        progress_level = d.pop("progress_level")

        purchase_dc = d.pop("purchase_dc")

        restriction = check_d20_future_v1_restriction(d.pop("restriction"))

        parts = []
        _parts = d.pop("parts")
        for parts_item_data in _parts:
            parts_item = D20FutureV1Part.from_dict(parts_item_data)

            parts.append(parts_item)

        d20_future_v1_sheet = cls(
            strength=strength,
            dexterity=dexterity,
            intelligence=intelligence,
            wisdom=wisdom,
            charisma=charisma,
            hit_dice=hit_dice,
            extra_hit_points=extra_hit_points,
            hit_points=hit_points,
            current_hit_points=current_hit_points,
            condition=condition,
            transplant_dc=transplant_dc,
            defense=defense,
            touch_defense=touch_defense,
            flat_footed_defense=flat_footed_defense,
            fortitude=fortitude,
            reflex=reflex,
            will=will,
            defense_modifiers=defense_modifiers,
            initiative=initiative,
            base_attack_bonus=base_attack_bonus,
            grapple=grapple,
            ranged_attack_bonus=ranged_attack_bonus,
            attacks=attacks,
            full_attacks=full_attacks,
            space_ft=space_ft,
            reach_ft=reach_ft,
            darkvision_ft=darkvision_ft,
            weight_lb=weight_lb,
            speeds=speeds,
            qualities=qualities,
            handicaps=handicaps,
            level=level,
            action_points=action_points,
            reputation=reputation,
            skill_points=skill_points,
            learned_feat_limit=learned_feat_limit,
            programmed_feat_limit=programmed_feat_limit,
            skills=skills,
            feats=feats,
            languages=languages,
            progress_level=progress_level,
            purchase_dc=purchase_dc,
            restriction=restriction,
            parts=parts,
        )

        d20_future_v1_sheet.additional_properties = d
        return d20_future_v1_sheet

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
