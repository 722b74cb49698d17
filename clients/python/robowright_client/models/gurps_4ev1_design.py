from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gurps_4ev1_add_on import Gurps4EV1AddOn
    from ..models.gurps_4ev1_feature import Gurps4EV1Feature
    from ..models.gurps_4ev1_house_tables import Gurps4EV1HouseTables
    from ..models.gurps_4ev1_sensor import Gurps4EV1Sensor


T = TypeVar("T", bound="Gurps4EV1Design")


@_attrs_define
class Gurps4EV1Design:
    """A robot of any size from an insect to a tank.

    Attributes:
        name (str | Unset): What the robot is called. Default: 'Unnamed robot'.
        base_sm (int | Unset): Its size, which sets its cost, weight and ST. Default: 0.
        dp_budget (int | Unset): Its quality, which the features must add up to. Left out, it is their sum.
        features (list[Gurps4EV1Feature] | Unset): Entries for the same thing add up.
        sensors (list[Gurps4EV1Sensor] | Unset): What differs from human sight and hearing.
        add_ons (list[Gurps4EV1AddOn] | Unset): What it carries, bought separately.
        house_tables (Gurps4EV1HouseTables | Unset): Your own rows, in place of the figures that the text lacks.
    """

    name: str | Unset = "Unnamed robot"
    base_sm: int | Unset = 0
    dp_budget: int | Unset = UNSET
    features: list[Gurps4EV1Feature] | Unset = UNSET
    sensors: list[Gurps4EV1Sensor] | Unset = UNSET
    add_ons: list[Gurps4EV1AddOn] | Unset = UNSET
    house_tables: Gurps4EV1HouseTables | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        base_sm = self.base_sm

        dp_budget = self.dp_budget

        features: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.features, Unset):
            features = []
            for features_item_data in self.features:
                features_item = features_item_data.to_dict()
                features.append(features_item)

        sensors: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.sensors, Unset):
            sensors = []
            for sensors_item_data in self.sensors:
                sensors_item = sensors_item_data.to_dict()
                sensors.append(sensors_item)

        add_ons: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.add_ons, Unset):
            add_ons = []
            for add_ons_item_data in self.add_ons:
                add_ons_item = add_ons_item_data.to_dict()
                add_ons.append(add_ons_item)

        house_tables: dict[str, Any] | Unset = UNSET
        if not isinstance(self.house_tables, Unset):
            house_tables = self.house_tables.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if base_sm is not UNSET:
            field_dict["base_sm"] = base_sm
        if dp_budget is not UNSET:
            field_dict["dp_budget"] = dp_budget
        if features is not UNSET:
            field_dict["features"] = features
        if sensors is not UNSET:
            field_dict["sensors"] = sensors
        if add_ons is not UNSET:
            field_dict["add_ons"] = add_ons
        if house_tables is not UNSET:
            field_dict["house_tables"] = house_tables

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_4ev1_add_on import Gurps4EV1AddOn  # noqa: PLC0415
        from ..models.gurps_4ev1_feature import Gurps4EV1Feature  # noqa: PLC0415
        from ..models.gurps_4ev1_house_tables import Gurps4EV1HouseTables  # noqa: PLC0415
        from ..models.gurps_4ev1_sensor import Gurps4EV1Sensor  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name", UNSET)

        base_sm = d.pop("base_sm", UNSET)

        dp_budget = d.pop("dp_budget", UNSET)

        _features = d.pop("features", UNSET)
        features: list[Gurps4EV1Feature] | Unset = UNSET
        if _features is not UNSET:
            features = []
            for features_item_data in _features:
                features_item = Gurps4EV1Feature.from_dict(features_item_data)

                features.append(features_item)

        _sensors = d.pop("sensors", UNSET)
        sensors: list[Gurps4EV1Sensor] | Unset = UNSET
        if _sensors is not UNSET:
            sensors = []
            for sensors_item_data in _sensors:
                sensors_item = Gurps4EV1Sensor.from_dict(sensors_item_data)

                sensors.append(sensors_item)

        _add_ons = d.pop("add_ons", UNSET)
        add_ons: list[Gurps4EV1AddOn] | Unset = UNSET
        if _add_ons is not UNSET:
            add_ons = []
            for add_ons_item_data in _add_ons:
                add_ons_item = Gurps4EV1AddOn.from_dict(add_ons_item_data)

                add_ons.append(add_ons_item)

        _house_tables = d.pop("house_tables", UNSET)
        house_tables: Gurps4EV1HouseTables | Unset
        if isinstance(_house_tables, Unset):
            house_tables = UNSET
        else:
            house_tables = Gurps4EV1HouseTables.from_dict(_house_tables)

        gurps_4ev1_design = cls(
            name=name,
            base_sm=base_sm,
            dp_budget=dp_budget,
            features=features,
            sensors=sensors,
            add_ons=add_ons,
            house_tables=house_tables,
        )

        return gurps_4ev1_design
