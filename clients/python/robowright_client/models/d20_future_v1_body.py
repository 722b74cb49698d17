from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_accessory import D20FutureV1Accessory, check_d20_future_v1_accessory
from ..models.d20_future_v1_armor import D20FutureV1Armor, check_d20_future_v1_armor
from ..models.d20_future_v1_frame import D20FutureV1Frame, check_d20_future_v1_frame
from ..models.d20_future_v1_manipulator import D20FutureV1Manipulator, check_d20_future_v1_manipulator
from ..models.d20_future_v1_posture import D20FutureV1Posture, check_d20_future_v1_posture
from ..models.d20_future_v1_sensors import D20FutureV1Sensors, check_d20_future_v1_sensors
from ..models.d20_future_v1_size import D20FutureV1Size, check_d20_future_v1_size
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.d20_future_v1_body_upgrades import D20FutureV1BodyUpgrades
    from ..models.d20_future_v1_locomotion import D20FutureV1Locomotion
    from ..models.d20_future_v1_tool import D20FutureV1Tool
    from ..models.d20_future_v1_weapon import D20FutureV1Weapon


T = TypeVar("T", bound="D20FutureV1Body")


@_attrs_define
class D20FutureV1Body:
    """A body without a brain. It is bare but for what is given here.

    Attributes:
        frame (D20FutureV1Frame | Unset):
        size (D20FutureV1Size | Unset):
        posture (D20FutureV1Posture | Unset):
        extra_hit_dice (int | Unset): Added to the frame's. Default: 0.
        rolled_hit_points (int | Unset): The sum of all its Hit Dice, if you rolled them; else the average.
        counterpart_weight_lb (float | Unset): Of a like creature, to work out the robot's.
        locomotion (list[D20FutureV1Locomotion] | Unset): How it moves.
        manipulators (list[D20FutureV1Manipulator] | Unset): One entry for each. The first is the primary attack.
        armor (D20FutureV1Armor | Unset):
        armor_misfitted (bool | Unset): Whether integrated armor was installed badly. Default: False.
        sensors (D20FutureV1Sensors | Unset):
        accessories (list[D20FutureV1Accessory] | Unset): All but mounts and loaders, which go with their tool or
            weapon.
        self_destruct_at_hp (int | Unset): Hit points that set off a self-destruct system. Default: 0.
        tool_mounts (list[D20FutureV1Tool] | Unset): A tool on each.
        weapons (list[D20FutureV1Weapon] | Unset): The first mounted one is primary.
        equipment (str | Unset): Anything else that it carries. Default: ''.
        upgrades (D20FutureV1BodyUpgrades | Unset): Upgrades to physical abilities.
    """

    frame: D20FutureV1Frame | Unset = UNSET
    size: D20FutureV1Size | Unset = UNSET
    posture: D20FutureV1Posture | Unset = UNSET
    extra_hit_dice: int | Unset = 0
    rolled_hit_points: int | Unset = UNSET
    counterpart_weight_lb: float | Unset = UNSET
    locomotion: list[D20FutureV1Locomotion] | Unset = UNSET
    manipulators: list[D20FutureV1Manipulator] | Unset = UNSET
    armor: D20FutureV1Armor | Unset = UNSET
    armor_misfitted: bool | Unset = False
    sensors: D20FutureV1Sensors | Unset = UNSET
    accessories: list[D20FutureV1Accessory] | Unset = UNSET
    self_destruct_at_hp: int | Unset = 0
    tool_mounts: list[D20FutureV1Tool] | Unset = UNSET
    weapons: list[D20FutureV1Weapon] | Unset = UNSET
    equipment: str | Unset = ""
    upgrades: D20FutureV1BodyUpgrades | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        frame: str | Unset = UNSET
        if not isinstance(self.frame, Unset):
            frame = self.frame

        size: str | Unset = UNSET
        if not isinstance(self.size, Unset):
            size = self.size

        posture: str | Unset = UNSET
        if not isinstance(self.posture, Unset):
            posture = self.posture

        extra_hit_dice = self.extra_hit_dice

        rolled_hit_points = self.rolled_hit_points

        counterpart_weight_lb = self.counterpart_weight_lb

        locomotion: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.locomotion, Unset):
            locomotion = []
            for locomotion_item_data in self.locomotion:
                locomotion_item = locomotion_item_data.to_dict()
                locomotion.append(locomotion_item)

        manipulators: list[str] | Unset = UNSET
        if not isinstance(self.manipulators, Unset):
            manipulators = []
            for manipulators_item_data in self.manipulators:
                manipulators_item: str = manipulators_item_data
                manipulators.append(manipulators_item)

        armor: str | Unset = UNSET
        if not isinstance(self.armor, Unset):
            armor = self.armor

        armor_misfitted = self.armor_misfitted

        sensors: str | Unset = UNSET
        if not isinstance(self.sensors, Unset):
            sensors = self.sensors

        accessories: list[str] | Unset = UNSET
        if not isinstance(self.accessories, Unset):
            accessories = []
            for accessories_item_data in self.accessories:
                accessories_item: str = accessories_item_data
                accessories.append(accessories_item)

        self_destruct_at_hp = self.self_destruct_at_hp

        tool_mounts: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.tool_mounts, Unset):
            tool_mounts = []
            for tool_mounts_item_data in self.tool_mounts:
                tool_mounts_item = tool_mounts_item_data.to_dict()
                tool_mounts.append(tool_mounts_item)

        weapons: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.weapons, Unset):
            weapons = []
            for weapons_item_data in self.weapons:
                weapons_item = weapons_item_data.to_dict()
                weapons.append(weapons_item)

        equipment = self.equipment

        upgrades: dict[str, Any] | Unset = UNSET
        if not isinstance(self.upgrades, Unset):
            upgrades = self.upgrades.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if frame is not UNSET:
            field_dict["frame"] = frame
        if size is not UNSET:
            field_dict["size"] = size
        if posture is not UNSET:
            field_dict["posture"] = posture
        if extra_hit_dice is not UNSET:
            field_dict["extra_hit_dice"] = extra_hit_dice
        if rolled_hit_points is not UNSET:
            field_dict["rolled_hit_points"] = rolled_hit_points
        if counterpart_weight_lb is not UNSET:
            field_dict["counterpart_weight_lb"] = counterpart_weight_lb
        if locomotion is not UNSET:
            field_dict["locomotion"] = locomotion
        if manipulators is not UNSET:
            field_dict["manipulators"] = manipulators
        if armor is not UNSET:
            field_dict["armor"] = armor
        if armor_misfitted is not UNSET:
            field_dict["armor_misfitted"] = armor_misfitted
        if sensors is not UNSET:
            field_dict["sensors"] = sensors
        if accessories is not UNSET:
            field_dict["accessories"] = accessories
        if self_destruct_at_hp is not UNSET:
            field_dict["self_destruct_at_hp"] = self_destruct_at_hp
        if tool_mounts is not UNSET:
            field_dict["tool_mounts"] = tool_mounts
        if weapons is not UNSET:
            field_dict["weapons"] = weapons
        if equipment is not UNSET:
            field_dict["equipment"] = equipment
        if upgrades is not UNSET:
            field_dict["upgrades"] = upgrades

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_body_upgrades import D20FutureV1BodyUpgrades  # noqa: PLC0415
        from ..models.d20_future_v1_locomotion import D20FutureV1Locomotion  # noqa: PLC0415
        from ..models.d20_future_v1_tool import D20FutureV1Tool  # noqa: PLC0415
        from ..models.d20_future_v1_weapon import D20FutureV1Weapon  # noqa: PLC0415

        d = dict(src_dict)
        _frame = d.pop("frame", UNSET)
        frame: D20FutureV1Frame | Unset
        if isinstance(_frame, Unset):
            frame = UNSET
        else:
            frame = check_d20_future_v1_frame(_frame)

        _size = d.pop("size", UNSET)
        size: D20FutureV1Size | Unset
        if isinstance(_size, Unset):
            size = UNSET
        else:
            size = check_d20_future_v1_size(_size)

        _posture = d.pop("posture", UNSET)
        posture: D20FutureV1Posture | Unset
        if isinstance(_posture, Unset):
            posture = UNSET
        else:
            posture = check_d20_future_v1_posture(_posture)

        extra_hit_dice = d.pop("extra_hit_dice", UNSET)

        rolled_hit_points = d.pop("rolled_hit_points", UNSET)

        counterpart_weight_lb = d.pop("counterpart_weight_lb", UNSET)

        _locomotion = d.pop("locomotion", UNSET)
        locomotion: list[D20FutureV1Locomotion] | Unset = UNSET
        if _locomotion is not UNSET:
            locomotion = []
            for locomotion_item_data in _locomotion:
                locomotion_item = D20FutureV1Locomotion.from_dict(locomotion_item_data)

                locomotion.append(locomotion_item)

        _manipulators = d.pop("manipulators", UNSET)
        manipulators: list[D20FutureV1Manipulator] | Unset = UNSET
        if _manipulators is not UNSET:
            manipulators = []
            for manipulators_item_data in _manipulators:
                manipulators_item = check_d20_future_v1_manipulator(manipulators_item_data)

                manipulators.append(manipulators_item)

        _armor = d.pop("armor", UNSET)
        armor: D20FutureV1Armor | Unset
        if isinstance(_armor, Unset):
            armor = UNSET
        else:
            armor = check_d20_future_v1_armor(_armor)

        armor_misfitted = d.pop("armor_misfitted", UNSET)

        _sensors = d.pop("sensors", UNSET)
        sensors: D20FutureV1Sensors | Unset
        if isinstance(_sensors, Unset):
            sensors = UNSET
        else:
            sensors = check_d20_future_v1_sensors(_sensors)

        _accessories = d.pop("accessories", UNSET)
        accessories: list[D20FutureV1Accessory] | Unset = UNSET
        if _accessories is not UNSET:
            accessories = []
            for accessories_item_data in _accessories:
                accessories_item = check_d20_future_v1_accessory(accessories_item_data)

                accessories.append(accessories_item)

        self_destruct_at_hp = d.pop("self_destruct_at_hp", UNSET)

        _tool_mounts = d.pop("tool_mounts", UNSET)
        tool_mounts: list[D20FutureV1Tool] | Unset = UNSET
        if _tool_mounts is not UNSET:
            tool_mounts = []
            for tool_mounts_item_data in _tool_mounts:
                tool_mounts_item = D20FutureV1Tool.from_dict(tool_mounts_item_data)

                tool_mounts.append(tool_mounts_item)

        _weapons = d.pop("weapons", UNSET)
        weapons: list[D20FutureV1Weapon] | Unset = UNSET
        if _weapons is not UNSET:
            weapons = []
            for weapons_item_data in _weapons:
                weapons_item = D20FutureV1Weapon.from_dict(weapons_item_data)

                weapons.append(weapons_item)

        equipment = d.pop("equipment", UNSET)

        _upgrades = d.pop("upgrades", UNSET)
        upgrades: D20FutureV1BodyUpgrades | Unset
        if isinstance(_upgrades, Unset):
            upgrades = UNSET
        else:
            upgrades = D20FutureV1BodyUpgrades.from_dict(_upgrades)

        d20_future_v1_body = cls(
            frame=frame,
            size=size,
            posture=posture,
            extra_hit_dice=extra_hit_dice,
            rolled_hit_points=rolled_hit_points,
            counterpart_weight_lb=counterpart_weight_lb,
            locomotion=locomotion,
            manipulators=manipulators,
            armor=armor,
            armor_misfitted=armor_misfitted,
            sensors=sensors,
            accessories=accessories,
            self_destruct_at_hp=self_destruct_at_hp,
            tool_mounts=tool_mounts,
            weapons=weapons,
            equipment=equipment,
            upgrades=upgrades,
        )

        return d20_future_v1_body
