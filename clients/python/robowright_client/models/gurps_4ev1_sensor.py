from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_4ev1_sensor_id import Gurps4EV1SensorId, check_gurps_4ev1_sensor_id
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps4EV1Sensor")


@_attrs_define
class Gurps4EV1Sensor:
    """A sensor option that is taken.

    Attributes:
        id (Gurps4EV1SensorId):
        levels (int | Unset): How many times it is taken. Default: 1.
    """

    id: Gurps4EV1SensorId
    levels: int | Unset = 1

    def to_dict(self) -> dict[str, Any]:
        id: str = self.id

        levels = self.levels

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
            }
        )
        if levels is not UNSET:
            field_dict["levels"] = levels

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = check_gurps_4ev1_sensor_id(d.pop("id"))

        levels = d.pop("levels", UNSET)

        gurps_4ev1_sensor = cls(
            id=id,
            levels=levels,
        )

        return gurps_4ev1_sensor
