from typing import Literal

Gurps4EV1Capability = Literal["air", "ground", "hands", "legs", "water"]

GURPS_4EV1_CAPABILITY_VALUES: set[Gurps4EV1Capability] = {
    "air",
    "ground",
    "hands",
    "legs",
    "water",
}


def check_gurps_4ev1_capability(value: str) -> Gurps4EV1Capability:
    if value in GURPS_4EV1_CAPABILITY_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_4EV1_CAPABILITY_VALUES!r}")
