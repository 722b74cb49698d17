from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.d20_future_v1_need import D20FutureV1Need


T = TypeVar("T", bound="D20FutureV1ClassRow")


@_attrs_define
class D20FutureV1ClassRow:
    """A basic or advanced class.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        skill_points (int): A nonhuman's for each level, before Intelligence.
        attack (list[int]): The bonus at each class level from 1 to 10.
        fortitude (list[int]): The bonus at each class level from 1 to 10.
        reflex (list[int]): The bonus at each class level from 1 to 10.
        will (list[int]): The bonus at each class level from 1 to 10.
        defense (list[int]): The bonus at each class level from 1 to 10.
        reputation (list[int]): The bonus at each class level from 1 to 10.
        needs (list[D20FutureV1Need]): Its prerequisites, all of which must be met.
    """

    id: str
    label: str
    skill_points: int
    attack: list[int]
    fortitude: list[int]
    reflex: list[int]
    will: list[int]
    defense: list[int]
    reputation: list[int]
    needs: list[D20FutureV1Need]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        skill_points = self.skill_points

        attack = self.attack

        fortitude = self.fortitude

        reflex = self.reflex

        will = self.will

        defense = self.defense

        reputation = self.reputation

        needs = []
        for needs_item_data in self.needs:
            needs_item = needs_item_data.to_dict()
            needs.append(needs_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "skill_points": skill_points,
                "attack": attack,
                "fortitude": fortitude,
                "reflex": reflex,
                "will": will,
                "defense": defense,
                "reputation": reputation,
                "needs": needs,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_need import D20FutureV1Need  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        skill_points = d.pop("skill_points")

        attack = cast(list[int], d.pop("attack"))

        fortitude = cast(list[int], d.pop("fortitude"))

        reflex = cast(list[int], d.pop("reflex"))

        will = cast(list[int], d.pop("will"))

        defense = cast(list[int], d.pop("defense"))

        reputation = cast(list[int], d.pop("reputation"))

        needs = []
        _needs = d.pop("needs")
        for needs_item_data in _needs:
            needs_item = D20FutureV1Need.from_dict(needs_item_data)

            needs.append(needs_item)

        d20_future_v1_class_row = cls(
            id=id,
            label=label,
            skill_points=skill_points,
            attack=attack,
            fortitude=fortitude,
            reflex=reflex,
            will=will,
            defense=defense,
            reputation=reputation,
            needs=needs,
        )

        d20_future_v1_class_row.additional_properties = d
        return d20_future_v1_class_row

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
