from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.d20_future_v1_design import D20FutureV1Design


T = TypeVar("T", bound="D20FutureV1Batch")


@_attrs_define
class D20FutureV1Batch:
    """Designs to build in one call.

    Attributes:
        designs (list[D20FutureV1Design]): The designs.
    """

    designs: list[D20FutureV1Design]

    def to_dict(self) -> dict[str, Any]:
        designs = []
        for designs_item_data in self.designs:
            designs_item = designs_item_data.to_dict()
            designs.append(designs_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "designs": designs,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.d20_future_v1_design import D20FutureV1Design  # noqa: PLC0415

        d = dict(src_dict)
        designs = []
        _designs = d.pop("designs")
        for designs_item_data in _designs:
            designs_item = D20FutureV1Design.from_dict(designs_item_data)

            designs.append(designs_item)

        d20_future_v1_batch = cls(
            designs=designs,
        )

        return d20_future_v1_batch
