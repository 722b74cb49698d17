from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1SensorRow")


@_attrs_define
class D20FutureV1SensorRow:
    """A sensor system.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        progress_level (int): The first Progress Level that has it.
        dc (int): The fixed part of its purchase DC.
        frame_divisor (int): The frame's base purchase DC, divided by this, is added. 0 adds nothing.
        restriction (str): The id of its restriction rating.
        listen (int): Equipment bonus on Listen.
        spot (int): Equipment bonus on Spot.
        search (int): Equipment bonus on Search.
        fine_work (int): On Demolitions, Disable Device, Forgery and Repair.
        other_skills (int): Penalty on every skill but those four.
        initiative (int): Equipment bonus on initiative.
        darkvision_ft (int): How far it sees in the dark.
        extra (str): A further sense.
    """

    id: str
    label: str
    progress_level: int
    dc: int
    frame_divisor: int
    restriction: str
    listen: int
    spot: int
    search: int
    fine_work: int
    other_skills: int
    initiative: int
    darkvision_ft: int
    extra: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        progress_level = self.progress_level

        dc = self.dc

        frame_divisor = self.frame_divisor

        restriction = self.restriction

        listen = self.listen

        spot = self.spot

        search = self.search

        fine_work = self.fine_work

        other_skills = self.other_skills

        initiative = self.initiative

        darkvision_ft = self.darkvision_ft

        extra = self.extra

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "progress_level": progress_level,
                "dc": dc,
                "frame_divisor": frame_divisor,
                "restriction": restriction,
                "listen": listen,
                "spot": spot,
                "search": search,
                "fine_work": fine_work,
                "other_skills": other_skills,
                "initiative": initiative,
                "darkvision_ft": darkvision_ft,
                "extra": extra,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        progress_level = d.pop("progress_level")

        dc = d.pop("dc")

        frame_divisor = d.pop("frame_divisor")

        restriction = d.pop("restriction")

        listen = d.pop("listen")

        spot = d.pop("spot")

        search = d.pop("search")

        fine_work = d.pop("fine_work")

        other_skills = d.pop("other_skills")

        initiative = d.pop("initiative")

        darkvision_ft = d.pop("darkvision_ft")

        extra = d.pop("extra")

        d20_future_v1_sensor_row = cls(
            id=id,
            label=label,
            progress_level=progress_level,
            dc=dc,
            frame_divisor=frame_divisor,
            restriction=restriction,
            listen=listen,
            spot=spot,
            search=search,
            fine_work=fine_work,
            other_skills=other_skills,
            initiative=initiative,
            darkvision_ft=darkvision_ft,
            extra=extra,
        )

        d20_future_v1_sensor_row.additional_properties = d
        return d20_future_v1_sensor_row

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
