from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_4ev1_feature_id import Gurps4EV1FeatureId, check_gurps_4ev1_feature_id
from ..models.gurps_4ev1_fuel_target import Gurps4EV1FuelTarget, check_gurps_4ev1_fuel_target
from ..models.gurps_4ev1_location import Gurps4EV1Location, check_gurps_4ev1_location
from ..models.gurps_4ev1_mode import Gurps4EV1Mode, check_gurps_4ev1_mode
from ..models.gurps_4ev1_wings import Gurps4EV1Wings, check_gurps_4ev1_wings
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps4EV1Feature")


@_attrs_define
class Gurps4EV1Feature:
    """A design feature that is taken. The catalog says which parameter it has, if any.

    Attributes:
        id (Gurps4EV1FeatureId):
        levels (int | Unset): How many times it is taken. Default: 1.
        mode (Gurps4EV1Mode | Unset):
        target (Gurps4EV1FuelTarget | Unset):
        wings (Gurps4EV1Wings | Unset):
        locations (list[Gurps4EV1Location] | Unset): The one or two places that Directional Armor covers.
        external (bool | Unset): Whether a Cockpit is open to the outside. Left out, it is enclosed.
    """

    id: Gurps4EV1FeatureId
    levels: int | Unset = 1
    mode: Gurps4EV1Mode | Unset = UNSET
    target: Gurps4EV1FuelTarget | Unset = UNSET
    wings: Gurps4EV1Wings | Unset = UNSET
    locations: list[Gurps4EV1Location] | Unset = UNSET
    external: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        id: str = self.id

        levels = self.levels

        mode: str | Unset = UNSET
        if not isinstance(self.mode, Unset):
            mode = self.mode

        target: str | Unset = UNSET
        if not isinstance(self.target, Unset):
            target = self.target

        wings: str | Unset = UNSET
        if not isinstance(self.wings, Unset):
            wings = self.wings

        locations: list[str] | Unset = UNSET
        if not isinstance(self.locations, Unset):
            locations = []
            for locations_item_data in self.locations:
                locations_item: str = locations_item_data
                locations.append(locations_item)

        external = self.external

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
            }
        )
        if levels is not UNSET:
            field_dict["levels"] = levels
        if mode is not UNSET:
            field_dict["mode"] = mode
        if target is not UNSET:
            field_dict["target"] = target
        if wings is not UNSET:
            field_dict["wings"] = wings
        if locations is not UNSET:
            field_dict["locations"] = locations
        if external is not UNSET:
            field_dict["external"] = external

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = check_gurps_4ev1_feature_id(d.pop("id"))

        levels = d.pop("levels", UNSET)

        _mode = d.pop("mode", UNSET)
        mode: Gurps4EV1Mode | Unset
        if isinstance(_mode, Unset):
            mode = UNSET
        else:
            mode = check_gurps_4ev1_mode(_mode)

        _target = d.pop("target", UNSET)
        target: Gurps4EV1FuelTarget | Unset
        if isinstance(_target, Unset):
            target = UNSET
        else:
            target = check_gurps_4ev1_fuel_target(_target)

        _wings = d.pop("wings", UNSET)
        wings: Gurps4EV1Wings | Unset
        if isinstance(_wings, Unset):
            wings = UNSET
        else:
            wings = check_gurps_4ev1_wings(_wings)

        _locations = d.pop("locations", UNSET)
        locations: list[Gurps4EV1Location] | Unset = UNSET
        if _locations is not UNSET:
            locations = []
            for locations_item_data in _locations:
                locations_item = check_gurps_4ev1_location(locations_item_data)

                locations.append(locations_item)

        external = d.pop("external", UNSET)

        gurps_4ev1_feature = cls(
            id=id,
            levels=levels,
            mode=mode,
            target=target,
            wings=wings,
            locations=locations,
            external=external,
        )

        return gurps_4ev1_feature
