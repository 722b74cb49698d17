from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.finding import Finding
    from ..models.house_table_use import HouseTableUse
    from ..models.roll import Roll
    from ..models.star_frontiers_v1_check import StarFrontiersV1Check
    from ..models.star_frontiers_v1_odds import StarFrontiersV1Odds
    from ..models.star_frontiers_v1_result import StarFrontiersV1Result


T = TypeVar("T", bound="StarFrontiersV1Attempt")


@_attrs_define
class StarFrontiersV1Attempt:
    """How an attempt went.

    Attributes:
        seed (int): Send this again to get the same reply.
        rolls (list[Roll]): Every die that was rolled, in order.
        completed (bool): Whether the robot was finished.
        violations (list[Finding]): What the designer or the design lacks. If any, nothing is rolled.
        days_lost (int): One for each time that a roll and its fallbacks failed.
        special_add_ons (int): How many roll 6 earned, 0 to 4.
        checks (list[StarFrontiersV1Check]): Every skill roll, in order.
        odds (None | StarFrontiersV1Odds): On the table in force. Null if there are violations.
        robot (None | StarFrontiersV1Result): The finished robot, with only the add-ons that were earned; or else null.
        house_tables (list[HouseTableUse]): The tables used that aren't the book's.
    """

    seed: int
    rolls: list[Roll]
    completed: bool
    violations: list[Finding]
    days_lost: int
    special_add_ons: int
    checks: list[StarFrontiersV1Check]
    odds: None | StarFrontiersV1Odds
    robot: None | StarFrontiersV1Result
    house_tables: list[HouseTableUse]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.star_frontiers_v1_odds import StarFrontiersV1Odds  # noqa: PLC0415
        from ..models.star_frontiers_v1_result import StarFrontiersV1Result  # noqa: PLC0415

        seed = self.seed

        rolls = []
        for rolls_item_data in self.rolls:
            rolls_item = rolls_item_data.to_dict()
            rolls.append(rolls_item)

        completed = self.completed

        violations = []
        for violations_item_data in self.violations:
            violations_item = violations_item_data.to_dict()
            violations.append(violations_item)

        days_lost = self.days_lost

        special_add_ons = self.special_add_ons

        checks = []
        for checks_item_data in self.checks:
            checks_item = checks_item_data.to_dict()
            checks.append(checks_item)

        odds: dict[str, Any] | None
        if isinstance(self.odds, StarFrontiersV1Odds):
            odds = self.odds.to_dict()
        else:
            odds = self.odds

        robot: dict[str, Any] | None
        if isinstance(self.robot, StarFrontiersV1Result):
            robot = self.robot.to_dict()
        else:
            robot = self.robot

        house_tables = []
        for house_tables_item_data in self.house_tables:
            house_tables_item = house_tables_item_data.to_dict()
            house_tables.append(house_tables_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seed": seed,
                "rolls": rolls,
                "completed": completed,
                "violations": violations,
                "days_lost": days_lost,
                "special_add_ons": special_add_ons,
                "checks": checks,
                "odds": odds,
                "robot": robot,
                "house_tables": house_tables,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.finding import Finding  # noqa: PLC0415
        from ..models.house_table_use import HouseTableUse  # noqa: PLC0415
        from ..models.roll import Roll  # noqa: PLC0415
        from ..models.star_frontiers_v1_check import StarFrontiersV1Check  # noqa: PLC0415
        from ..models.star_frontiers_v1_odds import StarFrontiersV1Odds  # noqa: PLC0415
        from ..models.star_frontiers_v1_result import StarFrontiersV1Result  # noqa: PLC0415

        d = dict(src_dict)
        seed = d.pop("seed")

        rolls = []
        _rolls = d.pop("rolls")
        for rolls_item_data in _rolls:
            rolls_item = Roll.from_dict(rolls_item_data)

            rolls.append(rolls_item)

        completed = d.pop("completed")

        violations = []
        _violations = d.pop("violations")
        for violations_item_data in _violations:
            violations_item = Finding.from_dict(violations_item_data)

            violations.append(violations_item)

        days_lost = d.pop("days_lost")

        special_add_ons = d.pop("special_add_ons")

        checks = []
        _checks = d.pop("checks")
        for checks_item_data in _checks:
            checks_item = StarFrontiersV1Check.from_dict(checks_item_data)

            checks.append(checks_item)

        def _parse_odds(data: object) -> None | StarFrontiersV1Odds:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                odds_type_0 = StarFrontiersV1Odds.from_dict(data)

                return odds_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | StarFrontiersV1Odds, data)

        odds = _parse_odds(d.pop("odds"))

        def _parse_robot(data: object) -> None | StarFrontiersV1Result:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                robot_type_0 = StarFrontiersV1Result.from_dict(data)

                return robot_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | StarFrontiersV1Result, data)

        robot = _parse_robot(d.pop("robot"))

        house_tables = []
        _house_tables = d.pop("house_tables")
        for house_tables_item_data in _house_tables:
            house_tables_item = HouseTableUse.from_dict(house_tables_item_data)

            house_tables.append(house_tables_item)

        star_frontiers_v1_attempt = cls(
            seed=seed,
            rolls=rolls,
            completed=completed,
            violations=violations,
            days_lost=days_lost,
            special_add_ons=special_add_ons,
            checks=checks,
            odds=odds,
            robot=robot,
            house_tables=house_tables,
        )

        star_frontiers_v1_attempt.additional_properties = d
        return star_frontiers_v1_attempt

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
