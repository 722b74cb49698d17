from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.d20_future_v1_feat import D20FutureV1Feat


T = TypeVar("T", bound="D20FutureV1FeatNet")


@_attrs_define
class D20FutureV1FeatNet:
    """Up to four feats, bought as one.

    Attributes:
        feats (list[D20FutureV1Feat] | Unset): Which.
    """

    feats: list[D20FutureV1Feat] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        feats: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.feats, Unset):
            feats = []
            for feats_item_data in self.feats:
                feats_item = feats_item_data.to_dict()
                feats.append(feats_item)

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if feats is not UNSET:
            field_dict["feats"] = feats

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_feat import D20FutureV1Feat  # noqa: PLC0415

        d = dict(src_dict)
        _feats = d.pop("feats", UNSET)
        feats: list[D20FutureV1Feat] | Unset = UNSET
        if _feats is not UNSET:
            feats = []
            for feats_item_data in _feats:
                feats_item = D20FutureV1Feat.from_dict(feats_item_data)

                feats.append(feats_item)

        d20_future_v1_feat_net = cls(
            feats=feats,
        )

        return d20_future_v1_feat_net
