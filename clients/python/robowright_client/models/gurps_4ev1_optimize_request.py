from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.gurps_4ev1_flaw import Gurps4EV1Flaw, check_gurps_4ev1_flaw
from ..models.gurps_4ev1_goal import Gurps4EV1Goal, check_gurps_4ev1_goal
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.gurps_4ev1_bounds import Gurps4EV1Bounds
    from ..models.gurps_4ev1_fixed_design import Gurps4EV1FixedDesign


T = TypeVar("T", bound="Gurps4EV1OptimizeRequest")


@_attrs_define
class Gurps4EV1OptimizeRequest:
    """A goal and its bounds. The default is to minimize `cost_usd`.

    Attributes:
        minimize (Gurps4EV1Goal | Unset):
        maximize (Gurps4EV1Goal | Unset):
        at_least (Gurps4EV1Bounds | Unset): A limit on any of the figures. A figure may equal its limit.
        at_most (Gurps4EV1Bounds | Unset): A limit on any of the figures. A figure may equal its limit.
        fixed (Gurps4EV1FixedDesign | Unset): Any part of a design. What is left out is free.
        allow_flaws (list[Gurps4EV1Flaw] | Unset): The flaws that a result may have, if they help.
        count (int | Unset): The most results to give: the best, then runners-up. Default: 3.
    """

    minimize: Gurps4EV1Goal | Unset = UNSET
    maximize: Gurps4EV1Goal | Unset = UNSET
    at_least: Gurps4EV1Bounds | Unset = UNSET
    at_most: Gurps4EV1Bounds | Unset = UNSET
    fixed: Gurps4EV1FixedDesign | Unset = UNSET
    allow_flaws: list[Gurps4EV1Flaw] | Unset = UNSET
    count: int | Unset = 3

    def to_dict(self) -> dict[str, Any]:
        minimize: str | Unset = UNSET
        if not isinstance(self.minimize, Unset):
            minimize = self.minimize

        maximize: str | Unset = UNSET
        if not isinstance(self.maximize, Unset):
            maximize = self.maximize

        at_least: dict[str, Any] | Unset = UNSET
        if not isinstance(self.at_least, Unset):
            at_least = self.at_least.to_dict()

        at_most: dict[str, Any] | Unset = UNSET
        if not isinstance(self.at_most, Unset):
            at_most = self.at_most.to_dict()

        fixed: dict[str, Any] | Unset = UNSET
        if not isinstance(self.fixed, Unset):
            fixed = self.fixed.to_dict()

        allow_flaws: list[str] | Unset = UNSET
        if not isinstance(self.allow_flaws, Unset):
            allow_flaws = []
            for allow_flaws_item_data in self.allow_flaws:
                allow_flaws_item: str = allow_flaws_item_data
                allow_flaws.append(allow_flaws_item)

        count = self.count

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if minimize is not UNSET:
            field_dict["minimize"] = minimize
        if maximize is not UNSET:
            field_dict["maximize"] = maximize
        if at_least is not UNSET:
            field_dict["at_least"] = at_least
        if at_most is not UNSET:
            field_dict["at_most"] = at_most
        if fixed is not UNSET:
            field_dict["fixed"] = fixed
        if allow_flaws is not UNSET:
            field_dict["allow_flaws"] = allow_flaws
        if count is not UNSET:
            field_dict["count"] = count

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_4ev1_bounds import Gurps4EV1Bounds  # noqa: PLC0415
        from ..models.gurps_4ev1_fixed_design import Gurps4EV1FixedDesign  # noqa: PLC0415

        d = dict(src_dict)
        _minimize = d.pop("minimize", UNSET)
        minimize: Gurps4EV1Goal | Unset
        if isinstance(_minimize, Unset):
            minimize = UNSET
        else:
            minimize = check_gurps_4ev1_goal(_minimize)

        _maximize = d.pop("maximize", UNSET)
        maximize: Gurps4EV1Goal | Unset
        if isinstance(_maximize, Unset):
            maximize = UNSET
        else:
            maximize = check_gurps_4ev1_goal(_maximize)

        _at_least = d.pop("at_least", UNSET)
        at_least: Gurps4EV1Bounds | Unset
        if isinstance(_at_least, Unset):
            at_least = UNSET
        else:
            at_least = Gurps4EV1Bounds.from_dict(_at_least)

        _at_most = d.pop("at_most", UNSET)
        at_most: Gurps4EV1Bounds | Unset
        if isinstance(_at_most, Unset):
            at_most = UNSET
        else:
            at_most = Gurps4EV1Bounds.from_dict(_at_most)

        _fixed = d.pop("fixed", UNSET)
        fixed: Gurps4EV1FixedDesign | Unset
        if isinstance(_fixed, Unset):
            fixed = UNSET
        else:
            fixed = Gurps4EV1FixedDesign.from_dict(_fixed)

        _allow_flaws = d.pop("allow_flaws", UNSET)
        allow_flaws: list[Gurps4EV1Flaw] | Unset = UNSET
        if _allow_flaws is not UNSET:
            allow_flaws = []
            for allow_flaws_item_data in _allow_flaws:
                allow_flaws_item = check_gurps_4ev1_flaw(allow_flaws_item_data)

                allow_flaws.append(allow_flaws_item)

        count = d.pop("count", UNSET)

        gurps_4ev1_optimize_request = cls(
            minimize=minimize,
            maximize=maximize,
            at_least=at_least,
            at_most=at_most,
            fixed=fixed,
            allow_flaws=allow_flaws,
            count=count,
        )

        return gurps_4ev1_optimize_request
