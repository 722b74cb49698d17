from typing import Literal

Gurps3EV1Sealing = Literal["none", "sealed", "waterproof"]

GURPS_3EV1_SEALING_VALUES: set[Gurps3EV1Sealing] = {
    "none",
    "sealed",
    "waterproof",
}


def check_gurps_3ev1_sealing(value: str) -> Gurps3EV1Sealing:
    if value in GURPS_3EV1_SEALING_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_SEALING_VALUES!r}")
