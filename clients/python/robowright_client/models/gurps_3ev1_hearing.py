from typing import Literal

Gurps3EV1Hearing = Literal["low_res", "none", "normal"]

GURPS_3EV1_HEARING_VALUES: set[Gurps3EV1Hearing] = {
    "low_res",
    "none",
    "normal",
}


def check_gurps_3ev1_hearing(value: str) -> Gurps3EV1Hearing:
    if value in GURPS_3EV1_HEARING_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_HEARING_VALUES!r}")
