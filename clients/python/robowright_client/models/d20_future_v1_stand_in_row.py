from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.d20_future_v1_listed_frame import D20FutureV1ListedFrame, check_d20_future_v1_listed_frame
from ..models.d20_future_v1_unlisted_frame import D20FutureV1UnlistedFrame, check_d20_future_v1_unlisted_frame

T = TypeVar("T", bound="D20FutureV1StandInRow")


@_attrs_define
class D20FutureV1StandInRow:
    """A frame that has no statistics, and the one that lends it some.

    Attributes:
        frame (D20FutureV1UnlistedFrame):
        statistics_of (D20FutureV1ListedFrame):
    """

    frame: D20FutureV1UnlistedFrame
    statistics_of: D20FutureV1ListedFrame

    def to_dict(self) -> dict[str, Any]:
        frame: str = self.frame

        statistics_of: str = self.statistics_of

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "frame": frame,
                "statistics_of": statistics_of,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        frame = check_d20_future_v1_unlisted_frame(d.pop("frame"))

        statistics_of = check_d20_future_v1_listed_frame(d.pop("statistics_of"))

        d20_future_v1_stand_in_row = cls(
            frame=frame,
            statistics_of=statistics_of,
        )

        return d20_future_v1_stand_in_row
