from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.gamma_world_v1_allowance_table import GammaWorldV1AllowanceTable
    from ..models.gamma_world_v1_armor_table import GammaWorldV1ArmorTable
    from ..models.gamma_world_v1_counted_table import GammaWorldV1CountedTable
    from ..models.gamma_world_v1_entry_table import GammaWorldV1EntryTable
    from ..models.gamma_world_v1_locomotion_table import GammaWorldV1LocomotionTable
    from ..models.gamma_world_v1_mode_table import GammaWorldV1ModeTable
    from ..models.gamma_world_v1_original_design_table import GammaWorldV1OriginalDesignTable
    from ..models.gamma_world_v1_part_table import GammaWorldV1PartTable
    from ..models.gamma_world_v1_profile_table import GammaWorldV1ProfileTable
    from ..models.gamma_world_v1_score_dice_table import GammaWorldV1ScoreDiceTable
    from ..models.gamma_world_v1_sensor_table import GammaWorldV1SensorTable
    from ..models.gamma_world_v1_size_table import GammaWorldV1SizeTable
    from ..models.gamma_world_v1_type_table import GammaWorldV1TypeTable
    from ..models.gamma_world_v1_weapon_table import GammaWorldV1WeaponTable
    from ..models.option_table import OptionTable


T = TypeVar("T", bound="GammaWorldV1Tables")


@_attrs_define
class GammaWorldV1Tables:
    """The ruleset's tables, by id.

    Attributes:
        original_designs (GammaWorldV1OriginalDesignTable): One table of the rules.
        controls (OptionTable): One table of the rules.
        score_dice (GammaWorldV1ScoreDiceTable): One table of the rules.
        sensor_codes (OptionTable): One table of the rules.
        allowances (GammaWorldV1AllowanceTable): One table of the rules.
        profiles (GammaWorldV1ProfileTable): One table of the rules.
        locomotion (GammaWorldV1LocomotionTable): One table of the rules.
        armor (GammaWorldV1ArmorTable): One table of the rules.
        power_sources (GammaWorldV1EntryTable): One table of the rules.
        limbs (GammaWorldV1CountedTable): One table of the rules.
        sensors (GammaWorldV1SensorTable): One table of the rules.
        weapons (GammaWorldV1WeaponTable): One table of the rules.
        enhancements (GammaWorldV1PartTable): One table of the rules.
        additions (GammaWorldV1EntryTable): One table of the rules.
        sizes (GammaWorldV1SizeTable): One table of the rules.
        types (GammaWorldV1TypeTable): One table of the rules.
        program_limits (GammaWorldV1EntryTable): One table of the rules.
        traits (GammaWorldV1EntryTable): One table of the rules.
        modes (GammaWorldV1ModeTable): One table of the rules.
        body_changes (GammaWorldV1EntryTable): One table of the rules.
    """

    original_designs: GammaWorldV1OriginalDesignTable
    controls: OptionTable
    score_dice: GammaWorldV1ScoreDiceTable
    sensor_codes: OptionTable
    allowances: GammaWorldV1AllowanceTable
    profiles: GammaWorldV1ProfileTable
    locomotion: GammaWorldV1LocomotionTable
    armor: GammaWorldV1ArmorTable
    power_sources: GammaWorldV1EntryTable
    limbs: GammaWorldV1CountedTable
    sensors: GammaWorldV1SensorTable
    weapons: GammaWorldV1WeaponTable
    enhancements: GammaWorldV1PartTable
    additions: GammaWorldV1EntryTable
    sizes: GammaWorldV1SizeTable
    types: GammaWorldV1TypeTable
    program_limits: GammaWorldV1EntryTable
    traits: GammaWorldV1EntryTable
    modes: GammaWorldV1ModeTable
    body_changes: GammaWorldV1EntryTable
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        original_designs = self.original_designs.to_dict()

        controls = self.controls.to_dict()

        score_dice = self.score_dice.to_dict()

        sensor_codes = self.sensor_codes.to_dict()

        allowances = self.allowances.to_dict()

        profiles = self.profiles.to_dict()

        locomotion = self.locomotion.to_dict()

        armor = self.armor.to_dict()

        power_sources = self.power_sources.to_dict()

        limbs = self.limbs.to_dict()

        sensors = self.sensors.to_dict()

        weapons = self.weapons.to_dict()

        enhancements = self.enhancements.to_dict()

        additions = self.additions.to_dict()

        sizes = self.sizes.to_dict()

        types = self.types.to_dict()

        program_limits = self.program_limits.to_dict()

        traits = self.traits.to_dict()

        modes = self.modes.to_dict()

        body_changes = self.body_changes.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "original_designs": original_designs,
                "controls": controls,
                "score_dice": score_dice,
                "sensor_codes": sensor_codes,
                "allowances": allowances,
                "profiles": profiles,
                "locomotion": locomotion,
                "armor": armor,
                "power_sources": power_sources,
                "limbs": limbs,
                "sensors": sensors,
                "weapons": weapons,
                "enhancements": enhancements,
                "additions": additions,
                "sizes": sizes,
                "types": types,
                "program_limits": program_limits,
                "traits": traits,
                "modes": modes,
                "body_changes": body_changes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gamma_world_v1_allowance_table import GammaWorldV1AllowanceTable  # noqa: PLC0415
        from ..models.gamma_world_v1_armor_table import GammaWorldV1ArmorTable  # noqa: PLC0415
        from ..models.gamma_world_v1_counted_table import GammaWorldV1CountedTable  # noqa: PLC0415
        from ..models.gamma_world_v1_entry_table import GammaWorldV1EntryTable  # noqa: PLC0415
        from ..models.gamma_world_v1_locomotion_table import GammaWorldV1LocomotionTable  # noqa: PLC0415
        from ..models.gamma_world_v1_mode_table import GammaWorldV1ModeTable  # noqa: PLC0415
        from ..models.gamma_world_v1_original_design_table import GammaWorldV1OriginalDesignTable  # noqa: PLC0415
        from ..models.gamma_world_v1_part_table import GammaWorldV1PartTable  # noqa: PLC0415
        from ..models.gamma_world_v1_profile_table import GammaWorldV1ProfileTable  # noqa: PLC0415
        from ..models.gamma_world_v1_score_dice_table import GammaWorldV1ScoreDiceTable  # noqa: PLC0415
        from ..models.gamma_world_v1_sensor_table import GammaWorldV1SensorTable  # noqa: PLC0415
        from ..models.gamma_world_v1_size_table import GammaWorldV1SizeTable  # noqa: PLC0415
        from ..models.gamma_world_v1_type_table import GammaWorldV1TypeTable  # noqa: PLC0415
        from ..models.gamma_world_v1_weapon_table import GammaWorldV1WeaponTable  # noqa: PLC0415
        from ..models.option_table import OptionTable  # noqa: PLC0415

        d = dict(src_dict)
        original_designs = GammaWorldV1OriginalDesignTable.from_dict(d.pop("original_designs"))

        controls = OptionTable.from_dict(d.pop("controls"))

        score_dice = GammaWorldV1ScoreDiceTable.from_dict(d.pop("score_dice"))

        sensor_codes = OptionTable.from_dict(d.pop("sensor_codes"))

        allowances = GammaWorldV1AllowanceTable.from_dict(d.pop("allowances"))

        profiles = GammaWorldV1ProfileTable.from_dict(d.pop("profiles"))

        locomotion = GammaWorldV1LocomotionTable.from_dict(d.pop("locomotion"))

        armor = GammaWorldV1ArmorTable.from_dict(d.pop("armor"))

        power_sources = GammaWorldV1EntryTable.from_dict(d.pop("power_sources"))

        limbs = GammaWorldV1CountedTable.from_dict(d.pop("limbs"))

        sensors = GammaWorldV1SensorTable.from_dict(d.pop("sensors"))

        weapons = GammaWorldV1WeaponTable.from_dict(d.pop("weapons"))

        enhancements = GammaWorldV1PartTable.from_dict(d.pop("enhancements"))

        additions = GammaWorldV1EntryTable.from_dict(d.pop("additions"))

        sizes = GammaWorldV1SizeTable.from_dict(d.pop("sizes"))

        types = GammaWorldV1TypeTable.from_dict(d.pop("types"))

        program_limits = GammaWorldV1EntryTable.from_dict(d.pop("program_limits"))

        traits = GammaWorldV1EntryTable.from_dict(d.pop("traits"))

        modes = GammaWorldV1ModeTable.from_dict(d.pop("modes"))

        body_changes = GammaWorldV1EntryTable.from_dict(d.pop("body_changes"))

        gamma_world_v1_tables = cls(
            original_designs=original_designs,
            controls=controls,
            score_dice=score_dice,
            sensor_codes=sensor_codes,
            allowances=allowances,
            profiles=profiles,
            locomotion=locomotion,
            armor=armor,
            power_sources=power_sources,
            limbs=limbs,
            sensors=sensors,
            weapons=weapons,
            enhancements=enhancements,
            additions=additions,
            sizes=sizes,
            types=types,
            program_limits=program_limits,
            traits=traits,
            modes=modes,
            body_changes=body_changes,
        )

        gamma_world_v1_tables.additional_properties = d
        return gamma_world_v1_tables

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
