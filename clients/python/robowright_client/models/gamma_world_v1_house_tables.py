from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gamma_world_v1_armor_row import GammaWorldV1ArmorRow
    from ..models.gamma_world_v1_counted_row import GammaWorldV1CountedRow
    from ..models.gamma_world_v1_entry_row import GammaWorldV1EntryRow
    from ..models.gamma_world_v1_locomotion_row import GammaWorldV1LocomotionRow
    from ..models.gamma_world_v1_mode_row import GammaWorldV1ModeRow
    from ..models.gamma_world_v1_part_row import GammaWorldV1PartRow
    from ..models.gamma_world_v1_profile_row import GammaWorldV1ProfileRow
    from ..models.gamma_world_v1_sensor_row import GammaWorldV1SensorRow
    from ..models.gamma_world_v1_size_row import GammaWorldV1SizeRow
    from ..models.gamma_world_v1_type_row import GammaWorldV1TypeRow
    from ..models.gamma_world_v1_weapon_row import GammaWorldV1WeaponRow


T = TypeVar("T", bound="GammaWorldV1HouseTables")


@_attrs_define
class GammaWorldV1HouseTables:
    """Your own rows for any house table. Those of a d100 table cover each roll once.

    Attributes:
        profiles (list[GammaWorldV1ProfileRow] | Unset): Rows in place of the Purpose table.
        sizes (list[GammaWorldV1SizeRow] | Unset): Rows in place of the Size table.
        types (list[GammaWorldV1TypeRow] | Unset): Rows in place of the Robot Type table.
        locomotion (list[GammaWorldV1LocomotionRow] | Unset): Rows in place of the Locomotion table.
        armor (list[GammaWorldV1ArmorRow] | Unset): Rows in place of the Armor table.
        power_sources (list[GammaWorldV1EntryRow] | Unset): Rows in place of the Power Source table.
        limbs (list[GammaWorldV1CountedRow] | Unset): Rows in place of the Limb table.
        sensors (list[GammaWorldV1SensorRow] | Unset): Rows in place of the Sensors table.
        weapons (list[GammaWorldV1WeaponRow] | Unset): Rows in place of the Weapons table.
        enhancements (list[GammaWorldV1PartRow] | Unset): Rows in place of the Robot Enhancement table.
        additions (list[GammaWorldV1EntryRow] | Unset): Rows in place of the Miscellaneous Addition table.
        program_limits (list[GammaWorldV1EntryRow] | Unset): Rows in place of the Program Limit table.
        traits (list[GammaWorldV1EntryRow] | Unset): Rows in place of the Trait table.
        modes (list[GammaWorldV1ModeRow] | Unset): Rows in place of the Mode table.
        body_changes (list[GammaWorldV1EntryRow] | Unset): Rows in place of the Body Change table.
    """

    profiles: list[GammaWorldV1ProfileRow] | Unset = UNSET
    sizes: list[GammaWorldV1SizeRow] | Unset = UNSET
    types: list[GammaWorldV1TypeRow] | Unset = UNSET
    locomotion: list[GammaWorldV1LocomotionRow] | Unset = UNSET
    armor: list[GammaWorldV1ArmorRow] | Unset = UNSET
    power_sources: list[GammaWorldV1EntryRow] | Unset = UNSET
    limbs: list[GammaWorldV1CountedRow] | Unset = UNSET
    sensors: list[GammaWorldV1SensorRow] | Unset = UNSET
    weapons: list[GammaWorldV1WeaponRow] | Unset = UNSET
    enhancements: list[GammaWorldV1PartRow] | Unset = UNSET
    additions: list[GammaWorldV1EntryRow] | Unset = UNSET
    program_limits: list[GammaWorldV1EntryRow] | Unset = UNSET
    traits: list[GammaWorldV1EntryRow] | Unset = UNSET
    modes: list[GammaWorldV1ModeRow] | Unset = UNSET
    body_changes: list[GammaWorldV1EntryRow] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        profiles: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.profiles, Unset):
            profiles = []
            for profiles_item_data in self.profiles:
                profiles_item = profiles_item_data.to_dict()
                profiles.append(profiles_item)

        sizes: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.sizes, Unset):
            sizes = []
            for sizes_item_data in self.sizes:
                sizes_item = sizes_item_data.to_dict()
                sizes.append(sizes_item)

        types: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.types, Unset):
            types = []
            for types_item_data in self.types:
                types_item = types_item_data.to_dict()
                types.append(types_item)

        locomotion: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.locomotion, Unset):
            locomotion = []
            for locomotion_item_data in self.locomotion:
                locomotion_item = locomotion_item_data.to_dict()
                locomotion.append(locomotion_item)

        armor: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.armor, Unset):
            armor = []
            for armor_item_data in self.armor:
                armor_item = armor_item_data.to_dict()
                armor.append(armor_item)

        power_sources: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.power_sources, Unset):
            power_sources = []
            for power_sources_item_data in self.power_sources:
                power_sources_item = power_sources_item_data.to_dict()
                power_sources.append(power_sources_item)

        limbs: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.limbs, Unset):
            limbs = []
            for limbs_item_data in self.limbs:
                limbs_item = limbs_item_data.to_dict()
                limbs.append(limbs_item)

        sensors: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.sensors, Unset):
            sensors = []
            for sensors_item_data in self.sensors:
                sensors_item = sensors_item_data.to_dict()
                sensors.append(sensors_item)

        weapons: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.weapons, Unset):
            weapons = []
            for weapons_item_data in self.weapons:
                weapons_item = weapons_item_data.to_dict()
                weapons.append(weapons_item)

        enhancements: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.enhancements, Unset):
            enhancements = []
            for enhancements_item_data in self.enhancements:
                enhancements_item = enhancements_item_data.to_dict()
                enhancements.append(enhancements_item)

        additions: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.additions, Unset):
            additions = []
            for additions_item_data in self.additions:
                additions_item = additions_item_data.to_dict()
                additions.append(additions_item)

        program_limits: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.program_limits, Unset):
            program_limits = []
            for program_limits_item_data in self.program_limits:
                program_limits_item = program_limits_item_data.to_dict()
                program_limits.append(program_limits_item)

        traits: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.traits, Unset):
            traits = []
            for traits_item_data in self.traits:
                traits_item = traits_item_data.to_dict()
                traits.append(traits_item)

        modes: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.modes, Unset):
            modes = []
            for modes_item_data in self.modes:
                modes_item = modes_item_data.to_dict()
                modes.append(modes_item)

        body_changes: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.body_changes, Unset):
            body_changes = []
            for body_changes_item_data in self.body_changes:
                body_changes_item = body_changes_item_data.to_dict()
                body_changes.append(body_changes_item)

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if profiles is not UNSET:
            field_dict["profiles"] = profiles
        if sizes is not UNSET:
            field_dict["sizes"] = sizes
        if types is not UNSET:
            field_dict["types"] = types
        if locomotion is not UNSET:
            field_dict["locomotion"] = locomotion
        if armor is not UNSET:
            field_dict["armor"] = armor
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
        if program_limits is not UNSET:
            field_dict["program_limits"] = program_limits
        if traits is not UNSET:
            field_dict["traits"] = traits
        if modes is not UNSET:
            field_dict["modes"] = modes
        if body_changes is not UNSET:
            field_dict["body_changes"] = body_changes

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gamma_world_v1_armor_row import GammaWorldV1ArmorRow  # noqa: PLC0415
        from ..models.gamma_world_v1_counted_row import GammaWorldV1CountedRow  # noqa: PLC0415
        from ..models.gamma_world_v1_entry_row import GammaWorldV1EntryRow  # noqa: PLC0415
        from ..models.gamma_world_v1_locomotion_row import GammaWorldV1LocomotionRow  # noqa: PLC0415
        from ..models.gamma_world_v1_mode_row import GammaWorldV1ModeRow  # noqa: PLC0415
        from ..models.gamma_world_v1_part_row import GammaWorldV1PartRow  # noqa: PLC0415
        from ..models.gamma_world_v1_profile_row import GammaWorldV1ProfileRow  # noqa: PLC0415
        from ..models.gamma_world_v1_sensor_row import GammaWorldV1SensorRow  # noqa: PLC0415
        from ..models.gamma_world_v1_size_row import GammaWorldV1SizeRow  # noqa: PLC0415
        from ..models.gamma_world_v1_type_row import GammaWorldV1TypeRow  # noqa: PLC0415
        from ..models.gamma_world_v1_weapon_row import GammaWorldV1WeaponRow  # noqa: PLC0415

        d = dict(src_dict)
        _profiles = d.pop("profiles", UNSET)
        profiles: list[GammaWorldV1ProfileRow] | Unset = UNSET
        if _profiles is not UNSET:
            profiles = []
            for profiles_item_data in _profiles:
                profiles_item = GammaWorldV1ProfileRow.from_dict(profiles_item_data)

                profiles.append(profiles_item)

        _sizes = d.pop("sizes", UNSET)
        sizes: list[GammaWorldV1SizeRow] | Unset = UNSET
        if _sizes is not UNSET:
            sizes = []
            for sizes_item_data in _sizes:
                sizes_item = GammaWorldV1SizeRow.from_dict(sizes_item_data)

                sizes.append(sizes_item)

        _types = d.pop("types", UNSET)
        types: list[GammaWorldV1TypeRow] | Unset = UNSET
        if _types is not UNSET:
            types = []
            for types_item_data in _types:
                types_item = GammaWorldV1TypeRow.from_dict(types_item_data)

                types.append(types_item)

        _locomotion = d.pop("locomotion", UNSET)
        locomotion: list[GammaWorldV1LocomotionRow] | Unset = UNSET
        if _locomotion is not UNSET:
            locomotion = []
            for locomotion_item_data in _locomotion:
                locomotion_item = GammaWorldV1LocomotionRow.from_dict(locomotion_item_data)

                locomotion.append(locomotion_item)

        _armor = d.pop("armor", UNSET)
        armor: list[GammaWorldV1ArmorRow] | Unset = UNSET
        if _armor is not UNSET:
            armor = []
            for armor_item_data in _armor:
                armor_item = GammaWorldV1ArmorRow.from_dict(armor_item_data)

                armor.append(armor_item)

        _power_sources = d.pop("power_sources", UNSET)
        power_sources: list[GammaWorldV1EntryRow] | Unset = UNSET
        if _power_sources is not UNSET:
            power_sources = []
            for power_sources_item_data in _power_sources:
                power_sources_item = GammaWorldV1EntryRow.from_dict(power_sources_item_data)

                power_sources.append(power_sources_item)

        _limbs = d.pop("limbs", UNSET)
        limbs: list[GammaWorldV1CountedRow] | Unset = UNSET
        if _limbs is not UNSET:
            limbs = []
            for limbs_item_data in _limbs:
                limbs_item = GammaWorldV1CountedRow.from_dict(limbs_item_data)

                limbs.append(limbs_item)

        _sensors = d.pop("sensors", UNSET)
        sensors: list[GammaWorldV1SensorRow] | Unset = UNSET
        if _sensors is not UNSET:
            sensors = []
            for sensors_item_data in _sensors:
                sensors_item = GammaWorldV1SensorRow.from_dict(sensors_item_data)

                sensors.append(sensors_item)

        _weapons = d.pop("weapons", UNSET)
        weapons: list[GammaWorldV1WeaponRow] | Unset = UNSET
        if _weapons is not UNSET:
            weapons = []
            for weapons_item_data in _weapons:
                weapons_item = GammaWorldV1WeaponRow.from_dict(weapons_item_data)

                weapons.append(weapons_item)

        _enhancements = d.pop("enhancements", UNSET)
        enhancements: list[GammaWorldV1PartRow] | Unset = UNSET
        if _enhancements is not UNSET:
            enhancements = []
            for enhancements_item_data in _enhancements:
                enhancements_item = GammaWorldV1PartRow.from_dict(enhancements_item_data)

                enhancements.append(enhancements_item)

        _additions = d.pop("additions", UNSET)
        additions: list[GammaWorldV1EntryRow] | Unset = UNSET
        if _additions is not UNSET:
            additions = []
            for additions_item_data in _additions:
                additions_item = GammaWorldV1EntryRow.from_dict(additions_item_data)

                additions.append(additions_item)

        _program_limits = d.pop("program_limits", UNSET)
        program_limits: list[GammaWorldV1EntryRow] | Unset = UNSET
        if _program_limits is not UNSET:
            program_limits = []
            for program_limits_item_data in _program_limits:
                program_limits_item = GammaWorldV1EntryRow.from_dict(program_limits_item_data)

                program_limits.append(program_limits_item)

        _traits = d.pop("traits", UNSET)
        traits: list[GammaWorldV1EntryRow] | Unset = UNSET
        if _traits is not UNSET:
            traits = []
            for traits_item_data in _traits:
                traits_item = GammaWorldV1EntryRow.from_dict(traits_item_data)

                traits.append(traits_item)

        _modes = d.pop("modes", UNSET)
        modes: list[GammaWorldV1ModeRow] | Unset = UNSET
        if _modes is not UNSET:
            modes = []
            for modes_item_data in _modes:
                modes_item = GammaWorldV1ModeRow.from_dict(modes_item_data)

                modes.append(modes_item)

        _body_changes = d.pop("body_changes", UNSET)
        body_changes: list[GammaWorldV1EntryRow] | Unset = UNSET
        if _body_changes is not UNSET:
            body_changes = []
            for body_changes_item_data in _body_changes:
                body_changes_item = GammaWorldV1EntryRow.from_dict(body_changes_item_data)

                body_changes.append(body_changes_item)

        gamma_world_v1_house_tables = cls(
            profiles=profiles,
            sizes=sizes,
            types=types,
            locomotion=locomotion,
            armor=armor,
            power_sources=power_sources,
            limbs=limbs,
            sensors=sensors,
            weapons=weapons,
            enhancements=enhancements,
            additions=additions,
            program_limits=program_limits,
            traits=traits,
            modes=modes,
            body_changes=body_changes,
        )

        return gamma_world_v1_house_tables
