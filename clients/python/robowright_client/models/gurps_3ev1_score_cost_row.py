from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gurps3EV1ScoreCostRow")


@_attrs_define
class Gurps3EV1ScoreCostRow:
    """What a range of scores costs.

    Attributes:
        up_to (int | None): The top of the range; null for the last.
        from_score (int): The score that `points` is the cost of.
        points (int): Character points.
        per_level (float): For each level above `from_score`.
    """

    up_to: int | None
    from_score: int
    points: int
    per_level: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        up_to: int | None
        up_to = self.up_to

        from_score = self.from_score

        points = self.points

        per_level = self.per_level

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "up_to": up_to,
                "from_score": from_score,
                "points": points,
                "per_level": per_level,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_up_to(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        up_to = _parse_up_to(d.pop("up_to"))

        from_score = d.pop("from_score")

        points = d.pop("points")

        per_level = d.pop("per_level")

        gurps_3ev1_score_cost_row = cls(
            up_to=up_to,
            from_score=from_score,
            points=points,
            per_level=per_level,
        )

        gurps_3ev1_score_cost_row.additional_properties = d
        return gurps_3ev1_score_cost_row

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
