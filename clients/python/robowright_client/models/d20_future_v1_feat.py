from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_feat_id import D20FutureV1FeatId, check_d20_future_v1_feat_id
from ..types import UNSET, Unset

T = TypeVar("T", bound="D20FutureV1Feat")


@_attrs_define
class D20FutureV1Feat:
    """A feat.

    Attributes:
        feat (D20FutureV1FeatId | Unset):
        choice (str | Unset): What it is taken for, such as Weapon Focus's weapon. Default: ''.
    """

    feat: D20FutureV1FeatId | Unset = UNSET
    choice: str | Unset = ""

    def to_dict(self) -> dict[str, Any]:
        feat: str | Unset = UNSET
        if not isinstance(self.feat, Unset):
            feat = self.feat

        choice = self.choice

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if feat is not UNSET:
            field_dict["feat"] = feat
        if choice is not UNSET:
            field_dict["choice"] = choice

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _feat = d.pop("feat", UNSET)
        feat: D20FutureV1FeatId | Unset
        if isinstance(_feat, Unset):
            feat = UNSET
        else:
            feat = check_d20_future_v1_feat_id(_feat)

        choice = d.pop("choice", UNSET)

        d20_future_v1_feat = cls(
            feat=feat,
            choice=choice,
        )

        return d20_future_v1_feat
