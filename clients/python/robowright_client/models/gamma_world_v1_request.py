from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.gamma_world_v1_kind import GammaWorldV1Kind, check_gamma_world_v1_kind
from ..models.gamma_world_v1_robot_type import GammaWorldV1RobotType, check_gamma_world_v1_robot_type
from ..models.gamma_world_v1_role import GammaWorldV1Role, check_gamma_world_v1_role
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gamma_world_v1_fixed_design import GammaWorldV1FixedDesign


T = TypeVar("T", bound="GammaWorldV1Request")


@_attrs_define
class GammaWorldV1Request:
    """Robots to roll up. Whatever isn't pinned is rolled.

    Attributes:
        seed (int | Unset): The same seed gives the same dice. One is picked if none is given.
        rolls (list[int] | Unset): Dice rolled at the table: one face for each die, in the order of the reply's `rolls`.
            The seed rolls the rest.
        count (int | Unset): How many robots to make. Default: 1.
        kind (GammaWorldV1Kind | Unset):
        type_ (GammaWorldV1RobotType | Unset):
        role (GammaWorldV1Role | Unset):
        fixed (GammaWorldV1FixedDesign | Unset): Any part of a design. What is left out is free.
    """

    seed: int | Unset = UNSET
    rolls: list[int] | Unset = UNSET
    count: int | Unset = 1
    kind: GammaWorldV1Kind | Unset = UNSET
    type_: GammaWorldV1RobotType | Unset = UNSET
    role: GammaWorldV1Role | Unset = UNSET
    fixed: GammaWorldV1FixedDesign | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        seed = self.seed

        rolls: list[int] | Unset = UNSET
        if not isinstance(self.rolls, Unset):
            rolls = self.rolls

        count = self.count

        kind: str | Unset = UNSET
        if not isinstance(self.kind, Unset):
            kind = self.kind

        type_: str | Unset = UNSET
        if not isinstance(self.type_, Unset):
            type_ = self.type_

        role: str | Unset = UNSET
        if not isinstance(self.role, Unset):
            role = self.role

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
        if kind is not UNSET:
            field_dict["kind"] = kind
        if type_ is not UNSET:
            field_dict["type"] = type_
        if role is not UNSET:
            field_dict["role"] = role
        if fixed is not UNSET:
            field_dict["fixed"] = fixed

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gamma_world_v1_fixed_design import GammaWorldV1FixedDesign  # noqa: PLC0415

        d = dict(src_dict)
        seed = d.pop("seed", UNSET)

        rolls = cast(list[int], d.pop("rolls", UNSET))

        count = d.pop("count", UNSET)

        _kind = d.pop("kind", UNSET)
        kind: GammaWorldV1Kind | Unset
        if isinstance(_kind, Unset):
            kind = UNSET
        else:
            kind = check_gamma_world_v1_kind(_kind)

        _type_ = d.pop("type", UNSET)
        type_: GammaWorldV1RobotType | Unset
        if isinstance(_type_, Unset):
            type_ = UNSET
        else:
            type_ = check_gamma_world_v1_robot_type(_type_)

        _role = d.pop("role", UNSET)
        role: GammaWorldV1Role | Unset
        if isinstance(_role, Unset):
            role = UNSET
        else:
            role = check_gamma_world_v1_role(_role)

        _fixed = d.pop("fixed", UNSET)
        fixed: GammaWorldV1FixedDesign | Unset
        if isinstance(_fixed, Unset):
            fixed = UNSET
        else:
            fixed = GammaWorldV1FixedDesign.from_dict(_fixed)

        gamma_world_v1_request = cls(
            seed=seed,
            rolls=rolls,
            count=count,
            kind=kind,
            type_=type_,
            role=role,
            fixed=fixed,
        )

        return gamma_world_v1_request
