from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.gurps_4ev1_role import Gurps4EV1Role, check_gurps_4ev1_role
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gurps_4ev1_fixed_design import Gurps4EV1FixedDesign


T = TypeVar("T", bound="Gurps4EV1GenerateRobots")


@_attrs_define
class Gurps4EV1GenerateRobots:
    """Robots to be made for a role.

    Attributes:
        seed (int | Unset): The same seed gives the same dice. One is picked if none is given.
        rolls (list[int] | Unset): Dice rolled at the table: one face for each die, in the order of the reply's `rolls`.
            The seed rolls the rest.
        count (int | Unset): How many robots to make. Default: 1.
        role (Gurps4EV1Role | Unset):
        budget_usd (int | Unset): The most that each may cost, with any fixed add-ons.
        fixed (Gurps4EV1FixedDesign | Unset): Any part of a design. What is left out is free.
    """

    seed: int | Unset = UNSET
    rolls: list[int] | Unset = UNSET
    count: int | Unset = 1
    role: Gurps4EV1Role | Unset = UNSET
    budget_usd: int | Unset = UNSET
    fixed: Gurps4EV1FixedDesign | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        seed = self.seed

        rolls: list[int] | Unset = UNSET
        if not isinstance(self.rolls, Unset):
            rolls = self.rolls

        count = self.count

        role: str | Unset = UNSET
        if not isinstance(self.role, Unset):
            role = self.role

        budget_usd = self.budget_usd

        fixed: dict[str, Any] | Unset = UNSET
        if not isinstance(self.fixed, Unset):
            fixed = self.fixed.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if seed is not UNSET:
            field_dict["seed"] = seed
        if rolls is not UNSET:
            field_dict["rolls"] = rolls
        if count is not UNSET:
            field_dict["count"] = count
        if role is not UNSET:
            field_dict["role"] = role
        if budget_usd is not UNSET:
            field_dict["budget_usd"] = budget_usd
        if fixed is not UNSET:
            field_dict["fixed"] = fixed

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_4ev1_fixed_design import Gurps4EV1FixedDesign  # noqa: PLC0415

        d = dict(src_dict)
        seed = d.pop("seed", UNSET)

        rolls = cast(list[int], d.pop("rolls", UNSET))

        count = d.pop("count", UNSET)

        _role = d.pop("role", UNSET)
        role: Gurps4EV1Role | Unset
        if isinstance(_role, Unset):
            role = UNSET
        else:
            role = check_gurps_4ev1_role(_role)

        budget_usd = d.pop("budget_usd", UNSET)

        _fixed = d.pop("fixed", UNSET)
        fixed: Gurps4EV1FixedDesign | Unset
        if isinstance(_fixed, Unset):
            fixed = UNSET
        else:
            fixed = Gurps4EV1FixedDesign.from_dict(_fixed)

        gurps_4ev1_generate_robots = cls(
            seed=seed,
            rolls=rolls,
            count=count,
            role=role,
            budget_usd=budget_usd,
            fixed=fixed,
        )

        return gurps_4ev1_generate_robots
