from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.gurps_4ev1_design import Gurps4EV1Design


T = TypeVar("T", bound="Gurps4EV1Batch")


@_attrs_define
class Gurps4EV1Batch:
    """Designs to build in one call.

    Attributes:
        designs (list[Gurps4EV1Design]): The designs.
    """

    designs: list[Gurps4EV1Design]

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
        from ..models.gurps_4ev1_design import Gurps4EV1Design  # noqa: PLC0415

        d = dict(src_dict)
        designs = []
        _designs = d.pop("designs")
        for designs_item_data in _designs:
            designs_item = Gurps4EV1Design.from_dict(designs_item_data)

            designs.append(designs_item)

        gurps_4ev1_batch = cls(
            designs=designs,
        )

        return gurps_4ev1_batch
