from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_3ev1_advantage_id import Gurps3EV1AdvantageId, check_gurps_3ev1_advantage_id
from ..types import UNSET, Unset

T = TypeVar("T", bound="Gurps3EV1AdvantageProgram")


@_attrs_define
class Gurps3EV1AdvantageProgram:
    """One of the advantage programs that the text lists.

    Attributes:
        id (Gurps3EV1AdvantageId):
        levels (int | Unset): Only Charisma has levels. Default: 1.
    """

    id: Gurps3EV1AdvantageId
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
        id = check_gurps_3ev1_advantage_id(d.pop("id"))

        levels = d.pop("levels", UNSET)

        gurps_3ev1_advantage_program = cls(
            id=id,
            levels=levels,
        )

        return gurps_3ev1_advantage_program
