from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.star_frontiers_v1_design import StarFrontiersV1Design


T = TypeVar("T", bound="StarFrontiersV1Batch")


@_attrs_define
class StarFrontiersV1Batch:
    """Designs to build in one call.

    Attributes:
        designs (list[StarFrontiersV1Design]): The designs.
    """

    designs: list[StarFrontiersV1Design]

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
        from ..models.star_frontiers_v1_design import StarFrontiersV1Design  # noqa: PLC0415

        d = dict(src_dict)
        designs = []
        _designs = d.pop("designs")
        for designs_item_data in _designs:
            designs_item = StarFrontiersV1Design.from_dict(designs_item_data)

            designs.append(designs_item)

        star_frontiers_v1_batch = cls(
            designs=designs,
        )

        return star_frontiers_v1_batch
