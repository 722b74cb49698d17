from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_damage_type import D20FutureV1DamageType, check_d20_future_v1_damage_type
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.d20_future_v1_design import D20FutureV1Design


T = TypeVar("T", bound="D20FutureV1DamageRequest")


@_attrs_define
class D20FutureV1DamageRequest:
    """A robot, and one attack's damage.

    Attributes:
        damage (int): The points that the attack deals.
        robot (D20FutureV1Design | Unset): A d20 Future robot.
        damage_type (D20FutureV1DamageType | Unset):
    """

    damage: int
    robot: D20FutureV1Design | Unset = UNSET
    damage_type: D20FutureV1DamageType | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        damage = self.damage

        robot: dict[str, Any] | Unset = UNSET
        if not isinstance(self.robot, Unset):
            robot = self.robot.to_dict()

        damage_type: str | Unset = UNSET
        if not isinstance(self.damage_type, Unset):
            damage_type = self.damage_type

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "damage": damage,
            }
        )
        if robot is not UNSET:
            field_dict["robot"] = robot
        if damage_type is not UNSET:
            field_dict["damage_type"] = damage_type

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_design import D20FutureV1Design  # noqa: PLC0415

        d = dict(src_dict)
        damage = d.pop("damage")

        _robot = d.pop("robot", UNSET)
        robot: D20FutureV1Design | Unset
        if isinstance(_robot, Unset):
            robot = UNSET
        else:
            robot = D20FutureV1Design.from_dict(_robot)

        _damage_type = d.pop("damage_type", UNSET)
        damage_type: D20FutureV1DamageType | Unset
        if isinstance(_damage_type, Unset):
            damage_type = UNSET
        else:
            damage_type = check_d20_future_v1_damage_type(_damage_type)

        d20_future_v1_damage_request = cls(
            damage=damage,
            robot=robot,
            damage_type=damage_type,
        )

        return d20_future_v1_damage_request
