from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.gurps_4ev1_trait_kind import Gurps4EV1TraitKind, check_gurps_4ev1_trait_kind

if TYPE_CHECKING:
    from ..models.gurps_4ev1_modifier import Gurps4EV1Modifier


T = TypeVar("T", bound="Gurps4EV1Trait")


@_attrs_define
class Gurps4EV1Trait:
    """Something that costs character points, with all that its cost is worked out from.

    Attributes:
        id (str): Its row in the catalog's trait prices, or a mode's `_move`.
        name (str): Its name in GURPS.
        detail (None | str): Its variety, or what it is for.
        kind (Gurps4EV1TraitKind):
        levels (float | None): Null if it has none. For an attribute, the change, up or down.
        base_points (float): Its cost whatever its level.
        points_per_level (float): Its cost for each level.
        modifiers (list[Gurps4EV1Modifier]): Its enhancements and limitations.
        points (int): Base, levels and flat modifiers, then the percentages (-80 at least), rounded up.
        label (str): All of this but the points, as a stat block writes it.
    """

    id: str
    name: str
    detail: None | str
    kind: Gurps4EV1TraitKind
    levels: float | None
    base_points: float
    points_per_level: float
    modifiers: list[Gurps4EV1Modifier]
    points: int
    label: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        detail: None | str
        detail = self.detail

        kind: str = self.kind

        levels: float | None
        levels = self.levels

        base_points = self.base_points

        points_per_level = self.points_per_level

        modifiers = []
        for modifiers_item_data in self.modifiers:
            modifiers_item = modifiers_item_data.to_dict()
            modifiers.append(modifiers_item)

        points = self.points

        label = self.label

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "detail": detail,
                "kind": kind,
                "levels": levels,
                "base_points": base_points,
                "points_per_level": points_per_level,
                "modifiers": modifiers,
                "points": points,
                "label": label,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_4ev1_modifier import Gurps4EV1Modifier  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        def _parse_detail(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        detail = _parse_detail(d.pop("detail"))

        kind = check_gurps_4ev1_trait_kind(d.pop("kind"))

        def _parse_levels(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        levels = _parse_levels(d.pop("levels"))

        base_points = d.pop("base_points")

        points_per_level = d.pop("points_per_level")

        modifiers = []
        _modifiers = d.pop("modifiers")
        for modifiers_item_data in _modifiers:
            modifiers_item = Gurps4EV1Modifier.from_dict(modifiers_item_data)

            modifiers.append(modifiers_item)

        points = d.pop("points")

        label = d.pop("label")

        gurps_4ev1_trait = cls(
            id=id,
            name=name,
            detail=detail,
            kind=kind,
            levels=levels,
            base_points=base_points,
            points_per_level=points_per_level,
            modifiers=modifiers,
            points=points,
            label=label,
        )

        gurps_4ev1_trait.additional_properties = d
        return gurps_4ev1_trait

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
