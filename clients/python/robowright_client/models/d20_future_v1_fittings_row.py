from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1FittingsRow")


@_attrs_define
class D20FutureV1FittingsRow:
    """The figures of parts that depend on the robot's size. A capacity of 0 bars the part.

    Attributes:
        size (str): The id of the size.
        appendage_damage (str): Of a liquid-state robot's two appendages.
        armor_hours (float): The time to install integrated armor.
        extinguisher_shots (int): What a fire extinguisher holds.
        storage_lb (int): What an internal storage unit holds.
        storage_dc (int): The DC of the Wealth check to buy it.
        blast_damage (None | str): What self-destruction deals to those adjacent.
        self_destruct_dc (int): The DC of the Wealth check to buy it.
        weapon_mounts (int): The most that it can have.
        weapon_mount_dc (int): The DC of the Wealth check to buy it.
    """

    size: str
    appendage_damage: str
    armor_hours: float
    extinguisher_shots: int
    storage_lb: int
    storage_dc: int
    blast_damage: None | str
    self_destruct_dc: int
    weapon_mounts: int
    weapon_mount_dc: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        size = self.size

        appendage_damage = self.appendage_damage

        armor_hours = self.armor_hours

        extinguisher_shots = self.extinguisher_shots

        storage_lb = self.storage_lb

        storage_dc = self.storage_dc

        blast_damage: None | str
        blast_damage = self.blast_damage

        self_destruct_dc = self.self_destruct_dc

        weapon_mounts = self.weapon_mounts

        weapon_mount_dc = self.weapon_mount_dc

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "size": size,
                "appendage_damage": appendage_damage,
                "armor_hours": armor_hours,
                "extinguisher_shots": extinguisher_shots,
                "storage_lb": storage_lb,
                "storage_dc": storage_dc,
                "blast_damage": blast_damage,
                "self_destruct_dc": self_destruct_dc,
                "weapon_mounts": weapon_mounts,
                "weapon_mount_dc": weapon_mount_dc,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        size = d.pop("size")

        appendage_damage = d.pop("appendage_damage")

        armor_hours = d.pop("armor_hours")

        extinguisher_shots = d.pop("extinguisher_shots")

        storage_lb = d.pop("storage_lb")

        storage_dc = d.pop("storage_dc")

        def _parse_blast_damage(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        blast_damage = _parse_blast_damage(d.pop("blast_damage"))

        self_destruct_dc = d.pop("self_destruct_dc")

        weapon_mounts = d.pop("weapon_mounts")

        weapon_mount_dc = d.pop("weapon_mount_dc")

        d20_future_v1_fittings_row = cls(
            size=size,
            appendage_damage=appendage_damage,
            armor_hours=armor_hours,
            extinguisher_shots=extinguisher_shots,
            storage_lb=storage_lb,
            storage_dc=storage_dc,
            blast_damage=blast_damage,
            self_destruct_dc=self_destruct_dc,
            weapon_mounts=weapon_mounts,
            weapon_mount_dc=weapon_mount_dc,
        )

        d20_future_v1_fittings_row.additional_properties = d
        return d20_future_v1_fittings_row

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
