from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.d20_future_v1_feat_row_bonuses import D20FutureV1FeatRowBonuses
    from ..models.d20_future_v1_need import D20FutureV1Need


T = TypeVar("T", bound="D20FutureV1FeatRow")


@_attrs_define
class D20FutureV1FeatRow:
    """A feat.

    Attributes:
        id (str): What a design calls it.
        label (str): What a reader calls it.
        needs (list[D20FutureV1Need]): Its prerequisites, all of which must be met.
        bonuses (D20FutureV1FeatRowBonuses): What it adds to skills and figures, by their ids.
    """

    id: str
    label: str
    needs: list[D20FutureV1Need]
    bonuses: D20FutureV1FeatRowBonuses
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        needs = []
        for needs_item_data in self.needs:
            needs_item = needs_item_data.to_dict()
            needs.append(needs_item)

        bonuses = self.bonuses.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "label": label,
                "needs": needs,
                "bonuses": bonuses,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_feat_row_bonuses import D20FutureV1FeatRowBonuses  # noqa: PLC0415
        from ..models.d20_future_v1_need import D20FutureV1Need  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        needs = []
        _needs = d.pop("needs")
        for needs_item_data in _needs:
            needs_item = D20FutureV1Need.from_dict(needs_item_data)

            needs.append(needs_item)

        bonuses = D20FutureV1FeatRowBonuses.from_dict(d.pop("bonuses"))

        d20_future_v1_feat_row = cls(
            id=id,
            label=label,
            needs=needs,
            bonuses=bonuses,
        )

        d20_future_v1_feat_row.additional_properties = d
        return d20_future_v1_feat_row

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
