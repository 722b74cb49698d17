from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.d20_future_v1_transplant_outcome import (
    D20FutureV1TransplantOutcome,
    check_d20_future_v1_transplant_outcome,
)

if TYPE_CHECKING:
    from ..models.d20_future_v1_design import D20FutureV1Design
    from ..models.d20_future_v1_odds import D20FutureV1Odds
    from ..models.d20_future_v1_result import D20FutureV1Result
    from ..models.finding import Finding
    from ..models.ledger import Ledger
    from ..models.roll import Roll


T = TypeVar("T", bound="D20FutureV1Transplanted")


@_attrs_define
class D20FutureV1Transplanted:
    """How a transplant went. Unless the robot is revived, it comes back as it was.

    Attributes:
        seed (int): Send this again to get the same reply.
        rolls (list[Roll]): Every die that was rolled, in order.
        outcome (D20FutureV1TransplantOutcome):
        dc (int): The DC of the Repair check.
        modifiers (Ledger): A total, and the lines that add up to it.
        total (int | None): The result of the last try; null if there was none.
        totals (list[int]): The result of each try.
        minutes (int): The time that the work took.
        odds (D20FutureV1Odds): The exact chances of the check, from 0 to 1, before any die is rolled.
        robot (D20FutureV1Design): A d20 Future robot.
        charisma (int): Its Charisma now. It dies at 0.
        kept (list[str]): What moved with the brain.
        lost (list[str]): What stayed with the wreck.
        violations (list[Finding]): Why it is impossible. The pointers are into the request.
        result (D20FutureV1Result): A robot, built and checked.
    """

    seed: int
    rolls: list[Roll]
    outcome: D20FutureV1TransplantOutcome
    dc: int
    modifiers: Ledger
    total: int | None
    totals: list[int]
    minutes: int
    odds: D20FutureV1Odds
    robot: D20FutureV1Design
    charisma: int
    kept: list[str]
    lost: list[str]
    violations: list[Finding]
    result: D20FutureV1Result
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seed = self.seed

        rolls = []
        for rolls_item_data in self.rolls:
            rolls_item = rolls_item_data.to_dict()
            rolls.append(rolls_item)

        outcome: str = self.outcome

        dc = self.dc

        modifiers = self.modifiers.to_dict()

        total: int | None
        total = self.total

        totals = self.totals

        minutes = self.minutes

        odds = self.odds.to_dict()

        robot = self.robot.to_dict()

        charisma = self.charisma

        kept = self.kept

        lost = self.lost

        violations = []
        for violations_item_data in self.violations:
            violations_item = violations_item_data.to_dict()
            violations.append(violations_item)

        result = self.result.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seed": seed,
                "rolls": rolls,
                "outcome": outcome,
                "dc": dc,
                "modifiers": modifiers,
                "total": total,
                "totals": totals,
                "minutes": minutes,
                "odds": odds,
                "robot": robot,
                "charisma": charisma,
                "kept": kept,
                "lost": lost,
                "violations": violations,
                "result": result,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_design import D20FutureV1Design  # noqa: PLC0415
        from ..models.d20_future_v1_odds import D20FutureV1Odds  # noqa: PLC0415
        from ..models.d20_future_v1_result import D20FutureV1Result  # noqa: PLC0415
        from ..models.finding import Finding  # noqa: PLC0415
        from ..models.ledger import Ledger  # noqa: PLC0415
        from ..models.roll import Roll  # noqa: PLC0415

        d = dict(src_dict)
        seed = d.pop("seed")

        rolls = []
        _rolls = d.pop("rolls")
        for rolls_item_data in _rolls:
            rolls_item = Roll.from_dict(rolls_item_data)

            rolls.append(rolls_item)

        outcome = check_d20_future_v1_transplant_outcome(d.pop("outcome"))

        dc = d.pop("dc")

        modifiers = Ledger.from_dict(d.pop("modifiers"))

        def _parse_total(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        total = _parse_total(d.pop("total"))

        totals = cast(list[int], d.pop("totals"))

        minutes = d.pop("minutes")

        odds = D20FutureV1Odds.from_dict(d.pop("odds"))

        robot = D20FutureV1Design.from_dict(d.pop("robot"))

        charisma = d.pop("charisma")

        kept = cast(list[str], d.pop("kept"))

        lost = cast(list[str], d.pop("lost"))

        violations = []
        _violations = d.pop("violations")
        for violations_item_data in _violations:
            violations_item = Finding.from_dict(violations_item_data)

            violations.append(violations_item)

        result = D20FutureV1Result.from_dict(d.pop("result"))

        d20_future_v1_transplanted = cls(
            seed=seed,
            rolls=rolls,
            outcome=outcome,
            dc=dc,
            modifiers=modifiers,
            total=total,
            totals=totals,
            minutes=minutes,
            odds=odds,
            robot=robot,
            charisma=charisma,
            kept=kept,
            lost=lost,
            violations=violations,
            result=result,
        )

        d20_future_v1_transplanted.additional_properties = d
        return d20_future_v1_transplanted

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
