from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.gurps_4ev1_grant import Gurps4EV1Grant


T = TypeVar("T", bound="Gurps4EV1SensorRow")


@_attrs_define
class Gurps4EV1SensorRow:
    """A sensor option. Each level of a repeatable one raises its category's least SM by 1.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        slots (int): Sensor slots for each level; a flaw gives some back.
        points (int): Character points for each level.
        description (str): What it does.
        category (str): The table of the text that lists it.
        max_levels (int | None): How often it can be taken; null for no cap.
        needs (list[str]): Features, sensor options or capabilities, all needed.
        needs_any (list[str]): Features of which it needs at least one.
        excludes (list[str]): Every feature and sensor option that it can't go with.
        min_sm (int | None): The smallest base SM for it.
        limit (None | str): Any limit that depends on the robot's figures.
        removes (list[str]): The traits of the template that it takes away.
        gives (list[Gurps4EV1Grant]): Its traits, but for those that vary with other choices.
        in_play (list[str]): What the sheet's figures don't tell a GM: one note, or one for each level.
        rulings (list[str]): The rulings behind what the text doesn't say of it.
    """

    id: str
    label: str
    slots: int
    points: int
    description: str
    category: str
    max_levels: int | None
    needs: list[str]
    needs_any: list[str]
    excludes: list[str]
    min_sm: int | None
    limit: None | str
    removes: list[str]
    gives: list[Gurps4EV1Grant]
    in_play: list[str]
    rulings: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        slots = self.slots

        points = self.points

        description = self.description

        category = self.category

        max_levels: int | None
        max_levels = self.max_levels

        needs = self.needs

        needs_any = self.needs_any

        excludes = self.excludes

        min_sm: int | None
        min_sm = self.min_sm

        limit: None | str
        limit = self.limit

        removes = self.removes

        gives = []
        for gives_item_data in self.gives:
            gives_item = gives_item_data.to_dict()
            gives.append(gives_item)

        in_play = self.in_play

        rulings = self.rulings

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "slots": slots,
                "points": points,
                "description": description,
                "category": category,
                "max_levels": max_levels,
                "needs": needs,
                "needs_any": needs_any,
                "excludes": excludes,
                "min_sm": min_sm,
                "limit": limit,
                "removes": removes,
                "gives": gives,
                "in_play": in_play,
                "rulings": rulings,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_4ev1_grant import Gurps4EV1Grant  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        slots = d.pop("slots")

        points = d.pop("points")

        description = d.pop("description")

        category = d.pop("category")

        def _parse_max_levels(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        max_levels = _parse_max_levels(d.pop("max_levels"))

        needs = cast(list[str], d.pop("needs"))

        needs_any = cast(list[str], d.pop("needs_any"))

        excludes = cast(list[str], d.pop("excludes"))

        def _parse_min_sm(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        min_sm = _parse_min_sm(d.pop("min_sm"))

        def _parse_limit(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        limit = _parse_limit(d.pop("limit"))

        removes = cast(list[str], d.pop("removes"))

        gives = []
        _gives = d.pop("gives")
        for gives_item_data in _gives:
            gives_item = Gurps4EV1Grant.from_dict(gives_item_data)

            gives.append(gives_item)

        in_play = cast(list[str], d.pop("in_play"))

        rulings = cast(list[str], d.pop("rulings"))

        gurps_4ev1_sensor_row = cls(
            id=id,
            label=label,
            slots=slots,
            points=points,
            description=description,
            category=category,
            max_levels=max_levels,
            needs=needs,
            needs_any=needs_any,
            excludes=excludes,
            min_sm=min_sm,
            limit=limit,
            removes=removes,
            gives=gives,
            in_play=in_play,
            rulings=rulings,
        )

        gurps_4ev1_sensor_row.additional_properties = d
        return gurps_4ev1_sensor_row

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
