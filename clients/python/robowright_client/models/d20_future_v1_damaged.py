from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.d20_future_v1_damage_outcome import D20FutureV1DamageOutcome, check_d20_future_v1_damage_outcome

if TYPE_CHECKING:
    from ..models.d20_future_v1_design import D20FutureV1Design
    from ..models.d20_future_v1_result import D20FutureV1Result
    from ..models.ledger import Ledger


T = TypeVar("T", bound="D20FutureV1Damaged")


@_attrs_define
class D20FutureV1Damaged:
    """What became of a robot that was hit.

    Attributes:
        outcome (D20FutureV1DamageOutcome):
        robot (D20FutureV1Design): A d20 Future robot.
        charisma (int): Its Charisma now. It dies at 0.
        hit_points (int): What it has left; 0 or fewer once destroyed.
        taken (Ledger): A total, and the lines that add up to it.
        self_destructed (bool): Whether this attack set off its self-destruct system.
        blast (None | str): What that explosion does to those nearby.
        result (D20FutureV1Result): A robot, built and checked.
    """

    outcome: D20FutureV1DamageOutcome
    robot: D20FutureV1Design
    charisma: int
    hit_points: int
    taken: Ledger
    self_destructed: bool
    blast: None | str
    result: D20FutureV1Result
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        outcome: str = self.outcome

        robot = self.robot.to_dict()

        charisma = self.charisma

        hit_points = self.hit_points

        taken = self.taken.to_dict()

        self_destructed = self.self_destructed

        blast: None | str
        blast = self.blast

        result = self.result.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "outcome": outcome,
                "robot": robot,
                "charisma": charisma,
                "hit_points": hit_points,
                "taken": taken,
                "self_destructed": self_destructed,
                "blast": blast,
                "result": result,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_design import D20FutureV1Design  # noqa: PLC0415
        from ..models.d20_future_v1_result import D20FutureV1Result  # noqa: PLC0415
        from ..models.ledger import Ledger  # noqa: PLC0415

        d = dict(src_dict)
        outcome = check_d20_future_v1_damage_outcome(d.pop("outcome"))

        robot = D20FutureV1Design.from_dict(d.pop("robot"))

        charisma = d.pop("charisma")

        hit_points = d.pop("hit_points")

        taken = Ledger.from_dict(d.pop("taken"))

        self_destructed = d.pop("self_destructed")

        def _parse_blast(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        blast = _parse_blast(d.pop("blast"))

        result = D20FutureV1Result.from_dict(d.pop("result"))

        d20_future_v1_damaged = cls(
            outcome=outcome,
            robot=robot,
            charisma=charisma,
            hit_points=hit_points,
            taken=taken,
            self_destructed=self_destructed,
            blast=blast,
            result=result,
        )

        d20_future_v1_damaged.additional_properties = d
        return d20_future_v1_damaged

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
