from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.conflict import Conflict
    from ..models.gurps_4ev1_result import Gurps4EV1Result


T = TypeVar("T", bound="Gurps4EV1Optimized")


@_attrs_define
class Gurps4EV1Optimized:
    """The robots that do best at a goal.

    Attributes:
        results (list[Gurps4EV1Result]): The best, then runners-up of other kinds. Each is legal and meets every bound.
        proven_optimal (bool): Whether it is certain that nothing in the search space beats the first.
        conflict (Conflict | None): Null, unless there are no results.
    """

    results: list[Gurps4EV1Result]
    proven_optimal: bool
    conflict: Conflict | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.conflict import Conflict  # noqa: PLC0415

        results = []
        for results_item_data in self.results:
            results_item = results_item_data.to_dict()
            results.append(results_item)

        proven_optimal = self.proven_optimal

        conflict: dict[str, Any] | None
        if isinstance(self.conflict, Conflict):
            conflict = self.conflict.to_dict()
        else:
            conflict = self.conflict

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "results": results,
                "proven_optimal": proven_optimal,
                "conflict": conflict,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.conflict import Conflict  # noqa: PLC0415
        from ..models.gurps_4ev1_result import Gurps4EV1Result  # noqa: PLC0415

        d = dict(src_dict)
        results = []
        _results = d.pop("results")
        for results_item_data in _results:
            results_item = Gurps4EV1Result.from_dict(results_item_data)

            results.append(results_item)

        proven_optimal = d.pop("proven_optimal")

        def _parse_conflict(data: object) -> Conflict | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                conflict_type_0 = Conflict.from_dict(data)

                return conflict_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Conflict | None, data)

        conflict = _parse_conflict(d.pop("conflict"))

        gurps_4ev1_optimized = cls(
            results=results,
            proven_optimal=proven_optimal,
            conflict=conflict,
        )

        gurps_4ev1_optimized.additional_properties = d
        return gurps_4ev1_optimized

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
