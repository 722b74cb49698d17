from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="GammaWorldV1FinalScores")


@_attrs_define
class GammaWorldV1FinalScores:
    """The six scores.

    Attributes:
        ps (int): Physical Strength.
        ms (int): Mental Strength.
        pr (int): Program Rating, which stands for IN.
        dx (int): Dexterity.
        ch (int): Charisma.
        cn (int): Constitution, which equals the Hit Dice.
    """

    ps: int
    ms: int
    pr: int
    dx: int
    ch: int
    cn: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        ps = self.ps

        ms = self.ms

        pr = self.pr

        dx = self.dx

        ch = self.ch

        cn = self.cn

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "ps": ps,
                "ms": ms,
                "pr": pr,
                "dx": dx,
                "ch": ch,
                "cn": cn,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        ps = d.pop("ps")

        ms = d.pop("ms")

        pr = d.pop("pr")

        dx = d.pop("dx")

        ch = d.pop("ch")

        cn = d.pop("cn")

        gamma_world_v1_final_scores = cls(
            ps=ps,
            ms=ms,
            pr=pr,
            dx=dx,
            ch=ch,
            cn=cn,
        )

        gamma_world_v1_final_scores.additional_properties = d
        return gamma_world_v1_final_scores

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
