"""Why no robot meets a request: the fewest bounds that clash, and how near each can be got."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from typing import Annotated, Any

from robowright.engine.findings import Finding
from robowright.engine.optimisation_problem import Bound, Effort, Goal, Problem, Side
from robowright.engine.records import Record, about, options
from robowright.engine.words import listed

Solve = Callable[[Problem[Any], Effort], Any]
"""Gives the sheet of the best robot that it finds, or None."""


class Clash(Record, frozen=True):
    """A bound that can't be met along with the others in its conflict."""

    figure: Annotated[str, about("The figure that is bounded.")]
    bound: Annotated[Side, options("BoundSide"), about("Which of its bounds it is.")]
    asked: Annotated[float, about("The bound; 1 for true and 0 for false.")]
    nearest: Annotated[
        float | None,
        about(
            "The nearest that a robot was found to come while it meets the conflict's other "
            "bounds. Null if none was found, or if its figure has no limit."
        ),
    ]


class Conflict(Record, frozen=True):
    """Why there are no results."""

    message: Annotated[str, about("What can't be done, and what can.")]
    bounds: Annotated[
        list[Clash], about("The fewest bounds that clash. Empty if `fixed` is itself illegal.")
    ]
    violations: Annotated[list[Finding], about("The rules that `fixed` breaks, if it is illegal.")]
    proven: Annotated[
        bool,
        about(
            "Whether it is certain that these bounds clash, that no fewer do, and that no robot "
            "comes nearer. False if the search ran out of steps."
        ),
    ]


class Diagnosis:
    """Of a problem for which the search found nothing."""

    def __init__(self, problem: Problem[Any], solve: Solve, steps: int) -> None:
        self.problem, self.solve, self.steps = problem, solve, steps
        self.sheets: list[Any] = []
        """Of the legal robots met on the way, each of which misses some bound."""

    def conflict(self, violations: Callable[[], list[Finding]], *, is_certain: bool) -> Conflict:
        effort = Effort(self.steps // 2)
        bounds = self._fewest_that_clash(effort)
        if bounds is None:
            bounds = self.problem.bounds
        proven = effort.exhaustive
        if not bounds:
            message = "No legal robot has all that is fixed, without a flaw that is not allowed."
            return Conflict(message, [], violations(), proven)
        clashes = []
        steps_left = self.steps // 2
        for index, bound in enumerate(bounds):
            effort = Effort(share := steps_left // (len(bounds) - index))
            clashes.append(self._clash(bound, tuple(b for b in bounds if b != bound), effort))
            steps_left -= share - effort.steps_left
            proven &= effort.exhaustive
        return Conflict(_message(bounds, clashes, proven or is_certain), clashes, [], proven)

    def _fewest_that_clash(self, effort: Effort) -> tuple[Bound, ...] | None:
        """Bounds that clash include one that each robot misses, so only such sets are tried."""
        everything = self.problem.bounds
        missed: list[list[Bound]] = []
        for size in count():
            while (chosen := _one_of_each(missed, size, effort)) is not None:
                bounds = tuple(bound for bound in everything if bound in chosen)
                effort.exhaustive = True  # The robots found so far needed no proof.
                if not self._find(None, bounds, effort):
                    return bounds if effort.exhaustive else None
                missed.append([b for b in everything if not b.holds(self.sheets[-1])])
                missed.sort(key=len)
            if size >= len(everything) or not effort.spend():
                break
        effort.exhaustive = False
        return None

    def _find(self, goal: Goal | None, bounds: tuple[Bound, ...], effort: Effort) -> bool:
        sheet = self.solve(replace(self.problem, goal=goal, bounds=bounds), effort)
        if sheet is not None:
            self.sheets.append(sheet)
        return sheet is not None

    def _clash(self, bound: Bound, others: tuple[Bound, ...], effort: Effort) -> Clash:
        goal = Goal(bound.figure, maximize=bound.side == "at_least")
        if bound.figure.kind is not bool:
            self._find(goal, others, effort)
        meeting = [sheet for sheet in self.sheets if all(b.holds(sheet) for b in others)]
        value = bound.figure.read(min(meeting, key=goal.loss)) if meeting else math.inf
        # Adding 0 makes a number of a bool.
        nearest = value + 0 if math.isfinite(value) else None
        return Clash(bound.figure.name, bound.side, bound.value + 0, nearest)


def _one_of_each(groups: Sequence[list[Bound]], size: int, effort: Effort) -> list[Bound] | None:
    """At most `size` bounds, among which is one from every group."""
    if not groups:
        return []
    for bound in groups[0] if size and effort.spend() else ():
        rest = _one_of_each([group for group in groups if bound not in group], size - 1, effort)
        if rest is not None:
            return [bound, *rest]
    return None


def _message(bounds: Sequence[Bound], clashes: Sequence[Clash], is_certain: bool) -> str:
    start = "No robot has" if is_certain else "The search ran out of steps before it found"
    message = f"{start} {listed(map(str, bounds))}."
    within_reach = [
        str(bound._replace(value=clash.nearest))
        for bound, clash in zip(bounds, clashes, strict=True)
        if clash.nearest is not None
    ]
    return f"{message} Ask instead for {listed(within_reach, 'or')}." if within_reach else message
