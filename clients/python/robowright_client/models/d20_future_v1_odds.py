from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="D20FutureV1Odds")


@_attrs_define
class D20FutureV1Odds:
    """The exact chances of the check, from 0 to 1, before any die is rolled.

    Attributes:
        success (float): Of the request as made: its method, and all its tries.
        per_attempt (float): Of one roll.
        roll_needed (int | None): The lowest d20 that succeeds; null if none does.
        expected_minutes (float | None): The average time of rolling until it works; null if it can't.
        take_10 (bool): Whether taking 10 is allowed and succeeds.
        take_20 (bool): Whether taking 20 is allowed and succeeds.
    """

    success: float
    per_attempt: float
    roll_needed: int | None
    expected_minutes: float | None
    take_10: bool
    take_20: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        success = self.success

        per_attempt = self.per_attempt

        roll_needed: int | None
        roll_needed = self.roll_needed

        expected_minutes: float | None
        expected_minutes = self.expected_minutes

        take_10 = self.take_10

        take_20 = self.take_20

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "success": success,
                "per_attempt": per_attempt,
                "roll_needed": roll_needed,
                "expected_minutes": expected_minutes,
                "take_10": take_10,
                "take_20": take_20,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        success = d.pop("success")

        per_attempt = d.pop("per_attempt")

        def _parse_roll_needed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        roll_needed = _parse_roll_needed(d.pop("roll_needed"))

        def _parse_expected_minutes(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        expected_minutes = _parse_expected_minutes(d.pop("expected_minutes"))

        take_10 = d.pop("take_10")

        take_20 = d.pop("take_20")

        d20_future_v1_odds = cls(
            success=success,
            per_attempt=per_attempt,
            roll_needed=roll_needed,
            expected_minutes=expected_minutes,
            take_10=take_10,
            take_20=take_20,
        )

        d20_future_v1_odds.additional_properties = d
        return d20_future_v1_odds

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
