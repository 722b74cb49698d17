from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gurps_4ev1_location_row import Gurps4EV1LocationRow
    from ..models.gurps_4ev1_step_row import Gurps4EV1StepRow


T = TypeVar("T", bound="Gurps4EV1HouseTables")


@_attrs_define
class Gurps4EV1HouseTables:
    """Your own rows, in place of the figures that the text lacks.

    Attributes:
        attribute_steps (list[Gurps4EV1StepRow] | Unset): How far Strong, Weak, Strong Arms, Dexterous, Rugged and Cheap
            go.
        head_armor (list[Gurps4EV1LocationRow] | Unset): The limitation on DR that covers only the head.
    """

    attribute_steps: list[Gurps4EV1StepRow] | Unset = UNSET
    head_armor: list[Gurps4EV1LocationRow] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        attribute_steps: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.attribute_steps, Unset):
            attribute_steps = []
            for attribute_steps_item_data in self.attribute_steps:
                attribute_steps_item = attribute_steps_item_data.to_dict()
                attribute_steps.append(attribute_steps_item)

        head_armor: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.head_armor, Unset):
            head_armor = []
            for head_armor_item_data in self.head_armor:
                head_armor_item = head_armor_item_data.to_dict()
                head_armor.append(head_armor_item)

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if attribute_steps is not UNSET:
            field_dict["attribute_steps"] = attribute_steps
        if head_armor is not UNSET:
            field_dict["head_armor"] = head_armor

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_4ev1_location_row import Gurps4EV1LocationRow  # noqa: PLC0415
        from ..models.gurps_4ev1_step_row import Gurps4EV1StepRow  # noqa: PLC0415

        d = dict(src_dict)
        _attribute_steps = d.pop("attribute_steps", UNSET)
        attribute_steps: list[Gurps4EV1StepRow] | Unset = UNSET
        if _attribute_steps is not UNSET:
            attribute_steps = []
            for attribute_steps_item_data in _attribute_steps:
                attribute_steps_item = Gurps4EV1StepRow.from_dict(attribute_steps_item_data)

                attribute_steps.append(attribute_steps_item)

        _head_armor = d.pop("head_armor", UNSET)
        head_armor: list[Gurps4EV1LocationRow] | Unset = UNSET
        if _head_armor is not UNSET:
            head_armor = []
            for head_armor_item_data in _head_armor:
                head_armor_item = Gurps4EV1LocationRow.from_dict(head_armor_item_data)

                head_armor.append(head_armor_item)

        gurps_4ev1_house_tables = cls(
            attribute_steps=attribute_steps,
            head_armor=head_armor,
        )

        return gurps_4ev1_house_tables
