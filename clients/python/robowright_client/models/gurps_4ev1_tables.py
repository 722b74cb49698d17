from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.gurps_4ev1_capability_table import Gurps4EV1CapabilityTable
    from ..models.gurps_4ev1_damage_table import Gurps4EV1DamageTable
    from ..models.gurps_4ev1_drive_table import Gurps4EV1DriveTable
    from ..models.gurps_4ev1_duration_table import Gurps4EV1DurationTable
    from ..models.gurps_4ev1_ecm_table import Gurps4EV1EcmTable
    from ..models.gurps_4ev1_feature_table import Gurps4EV1FeatureTable
    from ..models.gurps_4ev1_grant_table import Gurps4EV1GrantTable
    from ..models.gurps_4ev1_location_table import Gurps4EV1LocationTable
    from ..models.gurps_4ev1_mode_table import Gurps4EV1ModeTable
    from ..models.gurps_4ev1_progression_table import Gurps4EV1ProgressionTable
    from ..models.gurps_4ev1_quality_table import Gurps4EV1QualityTable
    from ..models.gurps_4ev1_range_table import Gurps4EV1RangeTable
    from ..models.gurps_4ev1_sensor_table import Gurps4EV1SensorTable
    from ..models.gurps_4ev1_size_table import Gurps4EV1SizeTable
    from ..models.gurps_4ev1_step_table import Gurps4EV1StepTable
    from ..models.gurps_4ev1_trait_table import Gurps4EV1TraitTable


T = TypeVar("T", bound="Gurps4EV1Tables")


@_attrs_define
class Gurps4EV1Tables:
    """The ruleset's tables, by id.

    Attributes:
        sizes (Gurps4EV1SizeTable): One table of the rules.
        ranges (Gurps4EV1RangeTable): One table of the rules.
        quality (Gurps4EV1QualityTable): One table of the rules.
        progression (Gurps4EV1ProgressionTable): One table of the rules.
        durations (Gurps4EV1DurationTable): One table of the rules.
        modes (Gurps4EV1ModeTable): One table of the rules.
        drives (Gurps4EV1DriveTable): One table of the rules.
        ecm_ranges (Gurps4EV1EcmTable): One table of the rules.
        armor_locations (Gurps4EV1LocationTable): One table of the rules.
        head_armor (Gurps4EV1LocationTable): One table of the rules.
        attribute_steps (Gurps4EV1StepTable): One table of the rules.
        damage (Gurps4EV1DamageTable): One table of the rules.
        sensors (Gurps4EV1SensorTable): One table of the rules.
        features (Gurps4EV1FeatureTable): One table of the rules.
        capabilities (Gurps4EV1CapabilityTable): One table of the rules.
        printed_traits (Gurps4EV1TraitTable): One table of the rules.
        external_traits (Gurps4EV1TraitTable): One table of the rules.
        template (Gurps4EV1GrantTable): One table of the rules.
    """

    sizes: Gurps4EV1SizeTable
    ranges: Gurps4EV1RangeTable
    quality: Gurps4EV1QualityTable
    progression: Gurps4EV1ProgressionTable
    durations: Gurps4EV1DurationTable
    modes: Gurps4EV1ModeTable
    drives: Gurps4EV1DriveTable
    ecm_ranges: Gurps4EV1EcmTable
    armor_locations: Gurps4EV1LocationTable
    head_armor: Gurps4EV1LocationTable
    attribute_steps: Gurps4EV1StepTable
    damage: Gurps4EV1DamageTable
    sensors: Gurps4EV1SensorTable
    features: Gurps4EV1FeatureTable
    capabilities: Gurps4EV1CapabilityTable
    printed_traits: Gurps4EV1TraitTable
    external_traits: Gurps4EV1TraitTable
    template: Gurps4EV1GrantTable
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        sizes = self.sizes.to_dict()

        ranges = self.ranges.to_dict()

        quality = self.quality.to_dict()

        progression = self.progression.to_dict()

        durations = self.durations.to_dict()

        modes = self.modes.to_dict()

        drives = self.drives.to_dict()

        ecm_ranges = self.ecm_ranges.to_dict()

        armor_locations = self.armor_locations.to_dict()

        head_armor = self.head_armor.to_dict()

        attribute_steps = self.attribute_steps.to_dict()

        damage = self.damage.to_dict()

        sensors = self.sensors.to_dict()

        features = self.features.to_dict()

        capabilities = self.capabilities.to_dict()

        printed_traits = self.printed_traits.to_dict()

        external_traits = self.external_traits.to_dict()

        template = self.template.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "sizes": sizes,
                "ranges": ranges,
                "quality": quality,
                "progression": progression,
                "durations": durations,
                "modes": modes,
                "drives": drives,
                "ecm_ranges": ecm_ranges,
                "armor_locations": armor_locations,
                "head_armor": head_armor,
                "attribute_steps": attribute_steps,
                "damage": damage,
                "sensors": sensors,
                "features": features,
                "capabilities": capabilities,
                "printed_traits": printed_traits,
                "external_traits": external_traits,
                "template": template,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_4ev1_capability_table import Gurps4EV1CapabilityTable  # noqa: PLC0415
        from ..models.gurps_4ev1_damage_table import Gurps4EV1DamageTable  # noqa: PLC0415
        from ..models.gurps_4ev1_drive_table import Gurps4EV1DriveTable  # noqa: PLC0415
        from ..models.gurps_4ev1_duration_table import Gurps4EV1DurationTable  # noqa: PLC0415
        from ..models.gurps_4ev1_ecm_table import Gurps4EV1EcmTable  # noqa: PLC0415
        from ..models.gurps_4ev1_feature_table import Gurps4EV1FeatureTable  # noqa: PLC0415
        from ..models.gurps_4ev1_grant_table import Gurps4EV1GrantTable  # noqa: PLC0415
        from ..models.gurps_4ev1_location_table import Gurps4EV1LocationTable  # noqa: PLC0415
        from ..models.gurps_4ev1_mode_table import Gurps4EV1ModeTable  # noqa: PLC0415
        from ..models.gurps_4ev1_progression_table import Gurps4EV1ProgressionTable  # noqa: PLC0415
        from ..models.gurps_4ev1_quality_table import Gurps4EV1QualityTable  # noqa: PLC0415
        from ..models.gurps_4ev1_range_table import Gurps4EV1RangeTable  # noqa: PLC0415
        from ..models.gurps_4ev1_sensor_table import Gurps4EV1SensorTable  # noqa: PLC0415
        from ..models.gurps_4ev1_size_table import Gurps4EV1SizeTable  # noqa: PLC0415
        from ..models.gurps_4ev1_step_table import Gurps4EV1StepTable  # noqa: PLC0415
        from ..models.gurps_4ev1_trait_table import Gurps4EV1TraitTable  # noqa: PLC0415

        d = dict(src_dict)
        sizes = Gurps4EV1SizeTable.from_dict(d.pop("sizes"))

        ranges = Gurps4EV1RangeTable.from_dict(d.pop("ranges"))

        quality = Gurps4EV1QualityTable.from_dict(d.pop("quality"))

        progression = Gurps4EV1ProgressionTable.from_dict(d.pop("progression"))

        durations = Gurps4EV1DurationTable.from_dict(d.pop("durations"))

        modes = Gurps4EV1ModeTable.from_dict(d.pop("modes"))

        drives = Gurps4EV1DriveTable.from_dict(d.pop("drives"))

        ecm_ranges = Gurps4EV1EcmTable.from_dict(d.pop("ecm_ranges"))

        armor_locations = Gurps4EV1LocationTable.from_dict(d.pop("armor_locations"))

        head_armor = Gurps4EV1LocationTable.from_dict(d.pop("head_armor"))

        attribute_steps = Gurps4EV1StepTable.from_dict(d.pop("attribute_steps"))

        damage = Gurps4EV1DamageTable.from_dict(d.pop("damage"))

        sensors = Gurps4EV1SensorTable.from_dict(d.pop("sensors"))

        features = Gurps4EV1FeatureTable.from_dict(d.pop("features"))

        capabilities = Gurps4EV1CapabilityTable.from_dict(d.pop("capabilities"))

        printed_traits = Gurps4EV1TraitTable.from_dict(d.pop("printed_traits"))

        external_traits = Gurps4EV1TraitTable.from_dict(d.pop("external_traits"))

        template = Gurps4EV1GrantTable.from_dict(d.pop("template"))

        gurps_4ev1_tables = cls(
            sizes=sizes,
            ranges=ranges,
            quality=quality,
            progression=progression,
            durations=durations,
            modes=modes,
            drives=drives,
            ecm_ranges=ecm_ranges,
            armor_locations=armor_locations,
            head_armor=head_armor,
            attribute_steps=attribute_steps,
            damage=damage,
            sensors=sensors,
            features=features,
            capabilities=capabilities,
            printed_traits=printed_traits,
            external_traits=external_traits,
            template=template,
        )

        gurps_4ev1_tables.additional_properties = d
        return gurps_4ev1_tables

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
