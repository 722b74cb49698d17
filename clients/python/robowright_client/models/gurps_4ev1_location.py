from typing import Literal

Gurps4EV1Location = Literal["arms", "back", "front", "head", "left", "legs", "right", "top", "torso", "underside"]

GURPS_4EV1_LOCATION_VALUES: set[Gurps4EV1Location] = {
    "arms",
    "back",
    "front",
    "head",
    "left",
    "legs",
    "right",
    "top",
    "torso",
    "underside",
}


def check_gurps_4ev1_location(value: str) -> Gurps4EV1Location:
    if value in GURPS_4EV1_LOCATION_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_4EV1_LOCATION_VALUES!r}")
