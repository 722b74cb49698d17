from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="GammaWorldV1Scores")


@_attrs_define
class GammaWorldV1Scores:
    """The robot's scores. One that is left out is the average for its type.

    Attributes:
        ps (int | Unset): Physical Strength.
        ms (int | Unset): Mental Strength.
        pr (int | Unset): Program Rating; a character's IN.
        dx (int | Unset): Dexterity.
        ch (int | Unset): Charisma.
        cn (int | Unset): A cyborg or ultraborg PCbot's Constitution. For others, the Hit Dice.
    """

    ps: int | Unset = UNSET
    ms: int | Unset = UNSET
    pr: int | Unset = UNSET
    dx: int | Unset = UNSET
    ch: int | Unset = UNSET
    cn: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        ps = self.ps

        ms = self.ms

        pr = self.pr

        dx = self.dx

        ch = self.ch

        cn = self.cn

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if ps is not UNSET:
            field_dict["ps"] = ps
        if ms is not UNSET:
            field_dict["ms"] = ms
        if pr is not UNSET:
            field_dict["pr"] = pr
        if dx is not UNSET:
            field_dict["dx"] = dx
        if ch is not UNSET:
            field_dict["ch"] = ch
        if cn is not UNSET:
            field_dict["cn"] = cn

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        ps = d.pop("ps", UNSET)

        ms = d.pop("ms", UNSET)

        pr = d.pop("pr", UNSET)

        dx = d.pop("dx", UNSET)

        ch = d.pop("ch", UNSET)

        cn = d.pop("cn", UNSET)

        gamma_world_v1_scores = cls(
            ps=ps,
            ms=ms,
            pr=pr,
            dx=dx,
            ch=ch,
            cn=cn,
        )

        return gamma_world_v1_scores
