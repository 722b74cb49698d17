"""Counts and times of requests, for Prometheus.

They live in memory that the workers inherit and share, so any worker can report for all, a dead
worker's counts stay, and there is no file to clean up. Each worker writes to a slot of its own.
"""

import mmap
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from http import HTTPStatus
from itertools import accumulate
from typing import Any

from flask import Response

UNMATCHED = "unmatched"
"""The route of every request that has none, so that callers can't add labels."""

_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
# A route's row: the count in each bucket and above the last, their sum, and each status's count.
_SUM = len(_BUCKETS) + 1
_STATUSES = {int(status): cell for cell, status in enumerate(HTTPStatus, _SUM + 1)}
_ROW = _SUM + 1 + len(_STATUSES)
_CELL_BYTES = 8


class Metrics:
    def __init__(self, routes: Iterable[str], workers: int) -> None:
        names = dict.fromkeys([*routes, UNMATCHED])
        self._rows = {route: index * _ROW for index, route in enumerate(names)}
        size = len(self._rows) * _ROW * _CELL_BYTES
        # Twice over, since on SIGHUP new workers start before the old ones stop.
        self._slots = [memoryview(mmap.mmap(-1, size)).cast("d") for _ in range(2 * workers)]
        self._own = self._slots[0]

    def take_slot(self, taken: list[int]) -> int:
        """Choose where the worker that is forked next will count."""
        slot = min(range(len(self._slots)), key=taken.count)
        self._own = self._slots[slot]
        return slot

    def count(self, route: str, status: int, seconds: float) -> None:
        cells, row = self._own, self._rows[route]
        cells[row + bisect_left(_BUCKETS, seconds)] += 1
        cells[row + _SUM] += seconds
        cells[row + _STATUSES[status]] += 1

    def collect(self) -> Iterator[Any]:
        from prometheus_client import core  # noqa: PLC0415 - keeps it out of start-up

        requests = core.CounterMetricFamily(
            "robowright_requests", "Requests answered.", labels=["route", "status"]
        )
        durations = core.HistogramMetricFamily(
            "robowright_request_duration_seconds", "Time to make a reply.", labels=["route"]
        )
        bounds = [*(str(float(bound)) for bound in _BUCKETS), "+Inf"]
        for route, row in self._rows.items():
            rows = [slot[row : row + _ROW].tolist() for slot in self._slots]
            if not any(map(any, rows)):
                continue
            cells = [sum(column) for column in zip(*rows, strict=True)]
            buckets = list(zip(bounds, accumulate(cells[:_SUM]), strict=True))
            durations.add_metric([route], buckets, cells[_SUM])
            for status, cell in _STATUSES.items():
                if cells[cell]:
                    requests.add_metric([route, str(status)], cells[cell])
        yield from (requests, durations)

    def report(self) -> Response:
        from prometheus_client import exposition  # noqa: PLC0415 - keeps it out of start-up

        return Response(
            exposition.generate_latest(self),
            headers={"Cache-Control": "no-store"},
            content_type=exposition.CONTENT_TYPE_PLAIN_0_0_4,
        )
