from typing import Literal

Gurps4EV1Mode = Literal["air", "ground", "water"]

GURPS_4EV1_MODE_VALUES: set[Gurps4EV1Mode] = {
    "air",
    "ground",
    "water",
}


def check_gurps_4ev1_mode(value: str) -> Gurps4EV1Mode:
    if value in GURPS_4EV1_MODE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_4EV1_MODE_VALUES!r}")
