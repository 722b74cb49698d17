from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.gamma_world_v1_result import GammaWorldV1Result
    from ..models.obstacle import Obstacle
    from ..models.roll import Roll


T = TypeVar("T", bound="GammaWorldV1Generated")


@_attrs_define
class GammaWorldV1Generated:
    """Robots made to order.

    Attributes:
        seed (int): Send this again to get the same reply.
        rolls (list[Roll]): Every die that was rolled, in order.
        results (list[GammaWorldV1Result]): The robots, every one of them legal.
        conflict (None | Obstacle): Null, unless what was fixed or budgeted leaves no legal robot.
    """

    seed: int
    rolls: list[Roll]
    results: list[GammaWorldV1Result]
    conflict: None | Obstacle
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.obstacle import Obstacle  # noqa: PLC0415

        seed = self.seed

        rolls = []
        for rolls_item_data in self.rolls:
            rolls_item = rolls_item_data.to_dict()
            rolls.append(rolls_item)

        results = []
        for results_item_data in self.results:
            results_item = results_item_data.to_dict()
            results.append(results_item)

        conflict: dict[str, Any] | None
        if isinstance(self.conflict, Obstacle):
            conflict = self.conflict.to_dict()
        else:
            conflict = self.conflict

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seed": seed,
                "rolls": rolls,
                "results": results,
                "conflict": conflict,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gamma_world_v1_result import GammaWorldV1Result  # noqa: PLC0415
        from ..models.obstacle import Obstacle  # noqa: PLC0415
        from ..models.roll import Roll  # noqa: PLC0415

        d = dict(src_dict)
        seed = d.pop("seed")

        rolls = []
        _rolls = d.pop("rolls")
        for rolls_item_data in _rolls:
            rolls_item = Roll.from_dict(rolls_item_data)

            rolls.append(rolls_item)

        results = []
        _results = d.pop("results")
        for results_item_data in _results:
            results_item = GammaWorldV1Result.from_dict(results_item_data)

            results.append(results_item)

        def _parse_conflict(data: object) -> None | Obstacle:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                conflict_type_0 = Obstacle.from_dict(data)

                return conflict_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Obstacle, data)

        conflict = _parse_conflict(d.pop("conflict"))

        gamma_world_v1_generated = cls(
            seed=seed,
            rolls=rolls,
            results=results,
            conflict=conflict,
        )

        gamma_world_v1_generated.additional_properties = d
        return gamma_world_v1_generated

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
