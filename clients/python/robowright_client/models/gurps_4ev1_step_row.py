from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_4ev1_stepped_feature import Gurps4EV1SteppedFeature, check_gurps_4ev1_stepped_feature

T = TypeVar("T", bound="Gurps4EV1StepRow")


@_attrs_define
class Gurps4EV1StepRow:
    """How far one level of a feature moves an attribute.

    Attributes:
        id (Gurps4EV1SteppedFeature):
        step (int): Design levels of ST, or points of DX or HT.
    """

    id: Gurps4EV1SteppedFeature
    step: int

    def to_dict(self) -> dict[str, Any]:
        id: str = self.id

        step = self.step

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "step": step,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = check_gurps_4ev1_stepped_feature(d.pop("id"))

        step = d.pop("step")

        gurps_4ev1_step_row = cls(
            id=id,
            step=step,
        )

        return gurps_4ev1_step_row
