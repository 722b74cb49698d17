from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.d20_future_v1_feat import D20FutureV1Feat
    from ..models.d20_future_v1_feat_net import D20FutureV1FeatNet
    from ..models.d20_future_v1_skill import D20FutureV1Skill
    from ..models.d20_future_v1_skill_net import D20FutureV1SkillNet


T = TypeVar("T", bound="D20FutureV1Software")


@_attrs_define
class D20FutureV1Software:
    """The skills and feats that are programmed into the brain.

    Attributes:
        skill_chips (list[D20FutureV1Skill] | Unset): Up to 8 ranks in one of seven skills each.
        skill_progits (list[D20FutureV1Skill] | Unset): Any one skill each.
        skill_nets (list[D20FutureV1SkillNet] | Unset): Four skills each.
        skill_web (bool | Unset): Gives skill points for ordinary class levels. Default: False.
        language_chips (list[str] | Unset): A language each.
        feat_progits (list[D20FutureV1Feat] | Unset): One feat each.
        feat_nets (list[D20FutureV1FeatNet] | Unset): Four feats each.
        feat_web (bool | Unset): Gives feats for ordinary class levels. Default: False.
    """

    skill_chips: list[D20FutureV1Skill] | Unset = UNSET
    skill_progits: list[D20FutureV1Skill] | Unset = UNSET
    skill_nets: list[D20FutureV1SkillNet] | Unset = UNSET
    skill_web: bool | Unset = False
    language_chips: list[str] | Unset = UNSET
    feat_progits: list[D20FutureV1Feat] | Unset = UNSET
    feat_nets: list[D20FutureV1FeatNet] | Unset = UNSET
    feat_web: bool | Unset = False

    def to_dict(self) -> dict[str, Any]:
        skill_chips: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.skill_chips, Unset):
            skill_chips = []
            for skill_chips_item_data in self.skill_chips:
                skill_chips_item = skill_chips_item_data.to_dict()
                skill_chips.append(skill_chips_item)

        skill_progits: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.skill_progits, Unset):
            skill_progits = []
            for skill_progits_item_data in self.skill_progits:
                skill_progits_item = skill_progits_item_data.to_dict()
                skill_progits.append(skill_progits_item)

        skill_nets: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.skill_nets, Unset):
            skill_nets = []
            for skill_nets_item_data in self.skill_nets:
                skill_nets_item = skill_nets_item_data.to_dict()
                skill_nets.append(skill_nets_item)

        skill_web = self.skill_web

        language_chips: list[str] | Unset = UNSET
        if not isinstance(self.language_chips, Unset):
            language_chips = self.language_chips

        feat_progits: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.feat_progits, Unset):
            feat_progits = []
            for feat_progits_item_data in self.feat_progits:
                feat_progits_item = feat_progits_item_data.to_dict()
                feat_progits.append(feat_progits_item)

        feat_nets: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.feat_nets, Unset):
            feat_nets = []
            for feat_nets_item_data in self.feat_nets:
                feat_nets_item = feat_nets_item_data.to_dict()
                feat_nets.append(feat_nets_item)

        feat_web = self.feat_web

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if skill_chips is not UNSET:
            field_dict["skill_chips"] = skill_chips
        if skill_progits is not UNSET:
            field_dict["skill_progits"] = skill_progits
        if skill_nets is not UNSET:
            field_dict["skill_nets"] = skill_nets
        if skill_web is not UNSET:
            field_dict["skill_web"] = skill_web
        if language_chips is not UNSET:
            field_dict["language_chips"] = language_chips
        if feat_progits is not UNSET:
            field_dict["feat_progits"] = feat_progits
        if feat_nets is not UNSET:
            field_dict["feat_nets"] = feat_nets
        if feat_web is not UNSET:
            field_dict["feat_web"] = feat_web

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_feat import D20FutureV1Feat  # noqa: PLC0415
        from ..models.d20_future_v1_feat_net import D20FutureV1FeatNet  # noqa: PLC0415
        from ..models.d20_future_v1_skill import D20FutureV1Skill  # noqa: PLC0415
        from ..models.d20_future_v1_skill_net import D20FutureV1SkillNet  # noqa: PLC0415

        d = dict(src_dict)
        _skill_chips = d.pop("skill_chips", UNSET)
        skill_chips: list[D20FutureV1Skill] | Unset = UNSET
        if _skill_chips is not UNSET:
            skill_chips = []
            for skill_chips_item_data in _skill_chips:
                skill_chips_item = D20FutureV1Skill.from_dict(skill_chips_item_data)

                skill_chips.append(skill_chips_item)

        _skill_progits = d.pop("skill_progits", UNSET)
        skill_progits: list[D20FutureV1Skill] | Unset = UNSET
        if _skill_progits is not UNSET:
            skill_progits = []
            for skill_progits_item_data in _skill_progits:
                skill_progits_item = D20FutureV1Skill.from_dict(skill_progits_item_data)

                skill_progits.append(skill_progits_item)

        _skill_nets = d.pop("skill_nets", UNSET)
        skill_nets: list[D20FutureV1SkillNet] | Unset = UNSET
        if _skill_nets is not UNSET:
            skill_nets = []
            for skill_nets_item_data in _skill_nets:
                skill_nets_item = D20FutureV1SkillNet.from_dict(skill_nets_item_data)

                skill_nets.append(skill_nets_item)

        skill_web = d.pop("skill_web", UNSET)

        language_chips = cast(list[str], d.pop("language_chips", UNSET))

        _feat_progits = d.pop("feat_progits", UNSET)
        feat_progits: list[D20FutureV1Feat] | Unset = UNSET
        if _feat_progits is not UNSET:
            feat_progits = []
            for feat_progits_item_data in _feat_progits:
                feat_progits_item = D20FutureV1Feat.from_dict(feat_progits_item_data)

                feat_progits.append(feat_progits_item)

        _feat_nets = d.pop("feat_nets", UNSET)
        feat_nets: list[D20FutureV1FeatNet] | Unset = UNSET
        if _feat_nets is not UNSET:
            feat_nets = []
            for feat_nets_item_data in _feat_nets:
                feat_nets_item = D20FutureV1FeatNet.from_dict(feat_nets_item_data)

                feat_nets.append(feat_nets_item)

        feat_web = d.pop("feat_web", UNSET)

        d20_future_v1_software = cls(
            skill_chips=skill_chips,
            skill_progits=skill_progits,
            skill_nets=skill_nets,
            skill_web=skill_web,
            language_chips=language_chips,
            feat_progits=feat_progits,
            feat_nets=feat_nets,
            feat_web=feat_web,
        )

        return d20_future_v1_software
