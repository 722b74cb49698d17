from typing import Literal

BoundSide = Literal["at_least", "at_most"]

BOUND_SIDE_VALUES: set[BoundSide] = {
    "at_least",
    "at_most",
}


def check_bound_side(value: str) -> BoundSide:
    if value in BOUND_SIDE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {BOUND_SIDE_VALUES!r}")
