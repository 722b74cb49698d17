from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.d20_future_v1_accessory_table import D20FutureV1AccessoryTable
    from ..models.d20_future_v1_armor_table import D20FutureV1ArmorTable
    from ..models.d20_future_v1_class_table import D20FutureV1ClassTable
    from ..models.d20_future_v1_feat_table import D20FutureV1FeatTable
    from ..models.d20_future_v1_fittings_table import D20FutureV1FittingsTable
    from ..models.d20_future_v1_frame_size_table import D20FutureV1FrameSizeTable
    from ..models.d20_future_v1_frame_table import D20FutureV1FrameTable
    from ..models.d20_future_v1_house_price_table import D20FutureV1HousePriceTable
    from ..models.d20_future_v1_locomotion_table import D20FutureV1LocomotionTable
    from ..models.d20_future_v1_manipulator_table import D20FutureV1ManipulatorTable
    from ..models.d20_future_v1_part_table import D20FutureV1PartTable
    from ..models.d20_future_v1_price_table import D20FutureV1PriceTable
    from ..models.d20_future_v1_repair_dc_table import D20FutureV1RepairDcTable
    from ..models.d20_future_v1_restriction_table import D20FutureV1RestrictionTable
    from ..models.d20_future_v1_sensor_table import D20FutureV1SensorTable
    from ..models.d20_future_v1_size_table import D20FutureV1SizeTable
    from ..models.d20_future_v1_skill_table import D20FutureV1SkillTable
    from ..models.d20_future_v1_software_table import D20FutureV1SoftwareTable
    from ..models.d20_future_v1_stand_in_table import D20FutureV1StandInTable
    from ..models.d20_future_v1_suit_table import D20FutureV1SuitTable
    from ..models.d20_future_v1_tools_table import D20FutureV1ToolsTable
    from ..models.d20_future_v1_weapon_table import D20FutureV1WeaponTable


T = TypeVar("T", bound="D20FutureV1Tables")


@_attrs_define
class D20FutureV1Tables:
    """The ruleset's tables, by id.

    Attributes:
        sizes (D20FutureV1SizeTable): One table of the rules.
        frames (D20FutureV1FrameTable): One table of the rules.
        frame_stand_ins (D20FutureV1StandInTable): One table of the rules.
        repair_dcs (D20FutureV1RepairDcTable): One table of the rules.
        recalled_repair_dcs (D20FutureV1RepairDcTable): One table of the rules.
        tools (D20FutureV1ToolsTable): One table of the rules.
        armature_frames (D20FutureV1FrameSizeTable): One table of the rules.
        biomorph_frames (D20FutureV1FrameSizeTable): One table of the rules.
        biodroid_frames (D20FutureV1FrameSizeTable): One table of the rules.
        bioreplica_frames (D20FutureV1FrameSizeTable): One table of the rules.
        liquid_state_frames (D20FutureV1FrameSizeTable): One table of the rules.
        locomotion (D20FutureV1LocomotionTable): One table of the rules.
        manipulators (D20FutureV1ManipulatorTable): One table of the rules.
        integrated_armor (D20FutureV1ArmorTable): One table of the rules.
        sensors (D20FutureV1SensorTable): One table of the rules.
        software (D20FutureV1SoftwareTable): One table of the rules.
        upgrades (D20FutureV1PartTable): One table of the rules.
        accessories (D20FutureV1AccessoryTable): One table of the rules.
        mounts (D20FutureV1PartTable): One table of the rules.
        accessory_prices (D20FutureV1HousePriceTable): One table of the rules.
        fittings (D20FutureV1FittingsTable): One table of the rules.
        weapons (D20FutureV1WeaponTable): One table of the rules.
        removable_armor (D20FutureV1SuitTable): One table of the rules.
        restrictions (D20FutureV1RestrictionTable): One table of the rules.
        prices (D20FutureV1PriceTable): One table of the rules.
        skills (D20FutureV1SkillTable): One table of the rules.
        classes (D20FutureV1ClassTable): One table of the rules.
        feats (D20FutureV1FeatTable): One table of the rules.
    """

    sizes: D20FutureV1SizeTable
    frames: D20FutureV1FrameTable
    frame_stand_ins: D20FutureV1StandInTable
    repair_dcs: D20FutureV1RepairDcTable
    recalled_repair_dcs: D20FutureV1RepairDcTable
    tools: D20FutureV1ToolsTable
    armature_frames: D20FutureV1FrameSizeTable
    biomorph_frames: D20FutureV1FrameSizeTable
    biodroid_frames: D20FutureV1FrameSizeTable
    bioreplica_frames: D20FutureV1FrameSizeTable
    liquid_state_frames: D20FutureV1FrameSizeTable
    locomotion: D20FutureV1LocomotionTable
    manipulators: D20FutureV1ManipulatorTable
    integrated_armor: D20FutureV1ArmorTable
    sensors: D20FutureV1SensorTable
    software: D20FutureV1SoftwareTable
    upgrades: D20FutureV1PartTable
    accessories: D20FutureV1AccessoryTable
    mounts: D20FutureV1PartTable
    accessory_prices: D20FutureV1HousePriceTable
    fittings: D20FutureV1FittingsTable
    weapons: D20FutureV1WeaponTable
    removable_armor: D20FutureV1SuitTable
    restrictions: D20FutureV1RestrictionTable
    prices: D20FutureV1PriceTable
    skills: D20FutureV1SkillTable
    classes: D20FutureV1ClassTable
    feats: D20FutureV1FeatTable
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        sizes = self.sizes.to_dict()

        frames = self.frames.to_dict()

        frame_stand_ins = self.frame_stand_ins.to_dict()

        repair_dcs = self.repair_dcs.to_dict()

        recalled_repair_dcs = self.recalled_repair_dcs.to_dict()

        tools = self.tools.to_dict()

        armature_frames = self.armature_frames.to_dict()

        biomorph_frames = self.biomorph_frames.to_dict()

        biodroid_frames = self.biodroid_frames.to_dict()

        bioreplica_frames = self.bioreplica_frames.to_dict()

        liquid_state_frames = self.liquid_state_frames.to_dict()

        locomotion = self.locomotion.to_dict()

        manipulators = self.manipulators.to_dict()

        integrated_armor = self.integrated_armor.to_dict()

        sensors = self.sensors.to_dict()

        software = self.software.to_dict()

        upgrades = self.upgrades.to_dict()

        accessories = self.accessories.to_dict()

        mounts = self.mounts.to_dict()

        accessory_prices = self.accessory_prices.to_dict()

        fittings = self.fittings.to_dict()

        weapons = self.weapons.to_dict()

        removable_armor = self.removable_armor.to_dict()

        restrictions = self.restrictions.to_dict()

        prices = self.prices.to_dict()

        skills = self.skills.to_dict()

        classes = self.classes.to_dict()

        feats = self.feats.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "sizes": sizes,
                "frames": frames,
                "frame_stand_ins": frame_stand_ins,
                "repair_dcs": repair_dcs,
                "recalled_repair_dcs": recalled_repair_dcs,
                "tools": tools,
                "armature_frames": armature_frames,
                "biomorph_frames": biomorph_frames,
                "biodroid_frames": biodroid_frames,
                "bioreplica_frames": bioreplica_frames,
                "liquid_state_frames": liquid_state_frames,
                "locomotion": locomotion,
                "manipulators": manipulators,
                "integrated_armor": integrated_armor,
                "sensors": sensors,
                "software": software,
                "upgrades": upgrades,
                "accessories": accessories,
                "mounts": mounts,
                "accessory_prices": accessory_prices,
                "fittings": fittings,
                "weapons": weapons,
                "removable_armor": removable_armor,
                "restrictions": restrictions,
                "prices": prices,
                "skills": skills,
                "classes": classes,
                "feats": feats,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_accessory_table import D20FutureV1AccessoryTable  # noqa: PLC0415
        from ..models.d20_future_v1_armor_table import D20FutureV1ArmorTable  # noqa: PLC0415
        from ..models.d20_future_v1_class_table import D20FutureV1ClassTable  # noqa: PLC0415
        from ..models.d20_future_v1_feat_table import D20FutureV1FeatTable  # noqa: PLC0415
        from ..models.d20_future_v1_fittings_table import D20FutureV1FittingsTable  # noqa: PLC0415
        from ..models.d20_future_v1_frame_size_table import D20FutureV1FrameSizeTable  # noqa: PLC0415
        from ..models.d20_future_v1_frame_table import D20FutureV1FrameTable  # noqa: PLC0415
        from ..models.d20_future_v1_house_price_table import D20FutureV1HousePriceTable  # noqa: PLC0415
        from ..models.d20_future_v1_locomotion_table import D20FutureV1LocomotionTable  # noqa: PLC0415
        from ..models.d20_future_v1_manipulator_table import D20FutureV1ManipulatorTable  # noqa: PLC0415
        from ..models.d20_future_v1_part_table import D20FutureV1PartTable  # noqa: PLC0415
        from ..models.d20_future_v1_price_table import D20FutureV1PriceTable  # noqa: PLC0415
        from ..models.d20_future_v1_repair_dc_table import D20FutureV1RepairDcTable  # noqa: PLC0415
        from ..models.d20_future_v1_restriction_table import D20FutureV1RestrictionTable  # noqa: PLC0415
        from ..models.d20_future_v1_sensor_table import D20FutureV1SensorTable  # noqa: PLC0415
        from ..models.d20_future_v1_size_table import D20FutureV1SizeTable  # noqa: PLC0415
        from ..models.d20_future_v1_skill_table import D20FutureV1SkillTable  # noqa: PLC0415
        from ..models.d20_future_v1_software_table import D20FutureV1SoftwareTable  # noqa: PLC0415
        from ..models.d20_future_v1_stand_in_table import D20FutureV1StandInTable  # noqa: PLC0415
        from ..models.d20_future_v1_suit_table import D20FutureV1SuitTable  # noqa: PLC0415
        from ..models.d20_future_v1_tools_table import D20FutureV1ToolsTable  # noqa: PLC0415
        from ..models.d20_future_v1_weapon_table import D20FutureV1WeaponTable  # noqa: PLC0415

        d = dict(src_dict)
        sizes = D20FutureV1SizeTable.from_dict(d.pop("sizes"))

        frames = D20FutureV1FrameTable.from_dict(d.pop("frames"))

        frame_stand_ins = D20FutureV1StandInTable.from_dict(d.pop("frame_stand_ins"))

        repair_dcs = D20FutureV1RepairDcTable.from_dict(d.pop("repair_dcs"))

        recalled_repair_dcs = D20FutureV1RepairDcTable.from_dict(d.pop("recalled_repair_dcs"))

        tools = D20FutureV1ToolsTable.from_dict(d.pop("tools"))

        armature_frames = D20FutureV1FrameSizeTable.from_dict(d.pop("armature_frames"))

        biomorph_frames = D20FutureV1FrameSizeTable.from_dict(d.pop("biomorph_frames"))

        biodroid_frames = D20FutureV1FrameSizeTable.from_dict(d.pop("biodroid_frames"))

        bioreplica_frames = D20FutureV1FrameSizeTable.from_dict(d.pop("bioreplica_frames"))

        liquid_state_frames = D20FutureV1FrameSizeTable.from_dict(d.pop("liquid_state_frames"))

        locomotion = D20FutureV1LocomotionTable.from_dict(d.pop("locomotion"))

        manipulators = D20FutureV1ManipulatorTable.from_dict(d.pop("manipulators"))

        integrated_armor = D20FutureV1ArmorTable.from_dict(d.pop("integrated_armor"))

        sensors = D20FutureV1SensorTable.from_dict(d.pop("sensors"))

        software = D20FutureV1SoftwareTable.from_dict(d.pop("software"))

        upgrades = D20FutureV1PartTable.from_dict(d.pop("upgrades"))

        accessories = D20FutureV1AccessoryTable.from_dict(d.pop("accessories"))

        mounts = D20FutureV1PartTable.from_dict(d.pop("mounts"))

        accessory_prices = D20FutureV1HousePriceTable.from_dict(d.pop("accessory_prices"))

        fittings = D20FutureV1FittingsTable.from_dict(d.pop("fittings"))

        weapons = D20FutureV1WeaponTable.from_dict(d.pop("weapons"))

        removable_armor = D20FutureV1SuitTable.from_dict(d.pop("removable_armor"))

        restrictions = D20FutureV1RestrictionTable.from_dict(d.pop("restrictions"))

        prices = D20FutureV1PriceTable.from_dict(d.pop("prices"))

        skills = D20FutureV1SkillTable.from_dict(d.pop("skills"))

        classes = D20FutureV1ClassTable.from_dict(d.pop("classes"))

        feats = D20FutureV1FeatTable.from_dict(d.pop("feats"))

        d20_future_v1_tables = cls(
            sizes=sizes,
            frames=frames,
            frame_stand_ins=frame_stand_ins,
            repair_dcs=repair_dcs,
            recalled_repair_dcs=recalled_repair_dcs,
            tools=tools,
            armature_frames=armature_frames,
            biomorph_frames=biomorph_frames,
            biodroid_frames=biodroid_frames,
            bioreplica_frames=bioreplica_frames,
            liquid_state_frames=liquid_state_frames,
            locomotion=locomotion,
            manipulators=manipulators,
            integrated_armor=integrated_armor,
            sensors=sensors,
            software=software,
            upgrades=upgrades,
            accessories=accessories,
            mounts=mounts,
            accessory_prices=accessory_prices,
            fittings=fittings,
            weapons=weapons,
            removable_armor=removable_armor,
            restrictions=restrictions,
            prices=prices,
            skills=skills,
            classes=classes,
            feats=feats,
        )

        d20_future_v1_tables.additional_properties = d
        return d20_future_v1_tables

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
