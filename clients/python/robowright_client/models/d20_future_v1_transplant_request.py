from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.d20_future_v1_body import D20FutureV1Body
    from ..models.d20_future_v1_design import D20FutureV1Design
    from ..models.d20_future_v1_repair import D20FutureV1Repair


T = TypeVar("T", bound="D20FutureV1TransplantRequest")


@_attrs_define
class D20FutureV1TransplantRequest:
    """A destroyed robot, a new body and a mechanic.

    Attributes:
        seed (int | Unset): The same seed gives the same dice. One is picked if none is given.
        rolls (list[int] | Unset): Dice rolled at the table: one face for each die, in the order of the reply's `rolls`.
            The seed rolls the rest.
        robot (D20FutureV1Design | Unset): A d20 Future robot.
        new_body (D20FutureV1Body | Unset): A body without a brain. It is bare but for what is given here.
        repair (D20FutureV1Repair | Unset): The mechanic, the tools and the way that the check is made.
    """

    seed: int | Unset = UNSET
    rolls: list[int] | Unset = UNSET
    robot: D20FutureV1Design | Unset = UNSET
    new_body: D20FutureV1Body | Unset = UNSET
    repair: D20FutureV1Repair | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        seed = self.seed

        rolls: list[int] | Unset = UNSET
        if not isinstance(self.rolls, Unset):
            rolls = self.rolls

        robot: dict[str, Any] | Unset = UNSET
        if not isinstance(self.robot, Unset):
            robot = self.robot.to_dict()

        new_body: dict[str, Any] | Unset = UNSET
        if not isinstance(self.new_body, Unset):
            new_body = self.new_body.to_dict()

        repair: dict[str, Any] | Unset = UNSET
        if not isinstance(self.repair, Unset):
            repair = self.repair.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if seed is not UNSET:
            field_dict["seed"] = seed
        if rolls is not UNSET:
            field_dict["rolls"] = rolls
        if robot is not UNSET:
            field_dict["robot"] = robot
        if new_body is not UNSET:
            field_dict["new_body"] = new_body
        if repair is not UNSET:
            field_dict["repair"] = repair

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_body import D20FutureV1Body  # noqa: PLC0415
        from ..models.d20_future_v1_design import D20FutureV1Design  # noqa: PLC0415
        from ..models.d20_future_v1_repair import D20FutureV1Repair  # noqa: PLC0415

        d = dict(src_dict)
        seed = d.pop("seed", UNSET)

        rolls = cast(list[int], d.pop("rolls", UNSET))

        _robot = d.pop("robot", UNSET)
        robot: D20FutureV1Design | Unset
        if isinstance(_robot, Unset):
            robot = UNSET
        else:
            robot = D20FutureV1Design.from_dict(_robot)

        _new_body = d.pop("new_body", UNSET)
        new_body: D20FutureV1Body | Unset
        if isinstance(_new_body, Unset):
            new_body = UNSET
        else:
            new_body = D20FutureV1Body.from_dict(_new_body)

        _repair = d.pop("repair", UNSET)
        repair: D20FutureV1Repair | Unset
        if isinstance(_repair, Unset):
            repair = UNSET
        else:
            repair = D20FutureV1Repair.from_dict(_repair)

        d20_future_v1_transplant_request = cls(
            seed=seed,
            rolls=rolls,
            robot=robot,
            new_body=new_body,
            repair=repair,
        )

        return d20_future_v1_transplant_request
