from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.gamma_world_v1_control import GammaWorldV1Control, check_gamma_world_v1_control
from ..models.gamma_world_v1_purpose import GammaWorldV1Purpose, check_gamma_world_v1_purpose
from ..models.gamma_world_v1_role import GammaWorldV1Role, check_gamma_world_v1_role
from ..models.gamma_world_v1_size import GammaWorldV1Size, check_gamma_world_v1_size
from ..types import UNSET, Unset

T = TypeVar("T", bound="GammaWorldV1ProfileRow")


@_attrs_define
class GammaWorldV1ProfileRow:
    """How a robot with one purpose is usually built.

    Attributes:
        purpose (GammaWorldV1Purpose):
        role (GammaWorldV1Role):
        sizes (list[GammaWorldV1Size]): A machine's usual sizes.
        control (GammaWorldV1Control):
        talent (str): What it is good at.
        models (list[str]): Names for its models.
        duties (str): What it was built to do.
        kit (list[str] | Unset): Ids from any table that an NPCbot is given unrolled; of locomotion, one of them.
    """

    purpose: GammaWorldV1Purpose
    role: GammaWorldV1Role
    sizes: list[GammaWorldV1Size]
    control: GammaWorldV1Control
    talent: str
    models: list[str]
    duties: str
    kit: list[str] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        purpose: str = self.purpose

        role: str = self.role

        sizes = []
        for sizes_item_data in self.sizes:
            sizes_item: str = sizes_item_data
            sizes.append(sizes_item)

        control: str = self.control

        talent = self.talent

        models = self.models

        duties = self.duties

        kit: list[str] | Unset = UNSET
        if not isinstance(self.kit, Unset):
            kit = self.kit

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "purpose": purpose,
                "role": role,
                "sizes": sizes,
                "control": control,
                "talent": talent,
                "models": models,
                "duties": duties,
            }
        )
        if kit is not UNSET:
            field_dict["kit"] = kit

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        purpose = check_gamma_world_v1_purpose(d.pop("purpose"))

        role = check_gamma_world_v1_role(d.pop("role"))

        sizes = []
        _sizes = d.pop("sizes")
        for sizes_item_data in _sizes:
            sizes_item = check_gamma_world_v1_size(sizes_item_data)

            sizes.append(sizes_item)

        control = check_gamma_world_v1_control(d.pop("control"))

        talent = d.pop("talent")

        models = cast(list[str], d.pop("models"))

        duties = d.pop("duties")

        kit = cast(list[str], d.pop("kit", UNSET))

        gamma_world_v1_profile_row = cls(
            purpose=purpose,
            role=role,
            sizes=sizes,
            control=control,
            talent=talent,
            models=models,
            duties=duties,
            kit=kit,
        )

        return gamma_world_v1_profile_row
