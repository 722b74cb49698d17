from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_check_method import D20FutureV1CheckMethod, check_d20_future_v1_check_method
from ..models.d20_future_v1_tool_kit import D20FutureV1ToolKit, check_d20_future_v1_tool_kit
from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1Repair")


@_attrs_define
class D20FutureV1Repair:
    """The mechanic, the tools and the way that the check is made.

    Attributes:
        ranks (int | Unset): In Repair, which can't be used without any. Default: 0.
        modifier (int | Unset): Intelligence, and whatever has no field of its own here. Default: 0.
        tool_kit (D20FutureV1ToolKit | Unset):
        deluxe_kit (bool | Unset): +2, if it is the kit that the job needs. Default: False.
        gearhead (bool | Unset): +2 for the Gearhead feat. Default: False.
        synergy (bool | Unset): +2 for 5 ranks in the Craft skill that suits the job. Default: False.
        helpers (int | Unset): +2 for each helper who made the DC 10 check to aid another. Default: 0.
        method (D20FutureV1CheckMethod | Unset):
        distracted (bool | Unset): A threat or distraction bars taking 10 or 20. Default: False.
        attempts (int | Unset): The most tries to roll. The first success ends them. Default: 1.
        roll (int | Unset): The first try's d20, if you rolled it. For several, use `rolls`.
    """

    ranks: int | Unset = 0
    modifier: int | Unset = 0
    tool_kit: D20FutureV1ToolKit | Unset = UNSET
    deluxe_kit: bool | Unset = False
    gearhead: bool | Unset = False
    synergy: bool | Unset = False
    helpers: int | Unset = 0
    method: D20FutureV1CheckMethod | Unset = UNSET
    distracted: bool | Unset = False
    attempts: int | Unset = 1
    roll: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        ranks = self.ranks

        modifier = self.modifier

        tool_kit: str | Unset = UNSET
        if not isinstance(self.tool_kit, Unset):
            tool_kit = self.tool_kit

        deluxe_kit = self.deluxe_kit

        gearhead = self.gearhead

        synergy = self.synergy

        helpers = self.helpers

        method: str | Unset = UNSET
        if not isinstance(self.method, Unset):
            method = self.method

        distracted = self.distracted

        attempts = self.attempts

        roll = self.roll

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if ranks is not UNSET:
            field_dict["ranks"] = ranks
        if modifier is not UNSET:
            field_dict["modifier"] = modifier
        if tool_kit is not UNSET:
            field_dict["tool_kit"] = tool_kit
        if deluxe_kit is not UNSET:
            field_dict["deluxe_kit"] = deluxe_kit
        if gearhead is not UNSET:
            field_dict["gearhead"] = gearhead
        if synergy is not UNSET:
            field_dict["synergy"] = synergy
        if helpers is not UNSET:
            field_dict["helpers"] = helpers
        if method is not UNSET:
            field_dict["method"] = method
        if distracted is not UNSET:
            field_dict["distracted"] = distracted
        if attempts is not UNSET:
            field_dict["attempts"] = attempts
        if roll is not UNSET:
            field_dict["roll"] = roll

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        ranks = d.pop("ranks", UNSET)

        modifier = d.pop("modifier", UNSET)

        _tool_kit = d.pop("tool_kit", UNSET)
        tool_kit: D20FutureV1ToolKit | Unset
        if isinstance(_tool_kit, Unset):
            tool_kit = UNSET
        else:
            tool_kit = check_d20_future_v1_tool_kit(_tool_kit)

        deluxe_kit = d.pop("deluxe_kit", UNSET)

        gearhead = d.pop("gearhead", UNSET)

        synergy = d.pop("synergy", UNSET)

        helpers = d.pop("helpers", UNSET)

        _method = d.pop("method", UNSET)
        method: D20FutureV1CheckMethod | Unset
        if isinstance(_method, Unset):
            method = UNSET
        else:
            method = check_d20_future_v1_check_method(_method)

        distracted = d.pop("distracted", UNSET)

        attempts = d.pop("attempts", UNSET)

        roll = d.pop("roll", UNSET)

        d20_future_v1_repair = cls(
            ranks=ranks,
            modifier=modifier,
            tool_kit=tool_kit,
            deluxe_kit=deluxe_kit,
            gearhead=gearhead,
            synergy=synergy,
            helpers=helpers,
            method=method,
            distracted=distracted,
            attempts=attempts,
            roll=roll,
        )

        return d20_future_v1_repair
