from typing import Literal

Gurps3EV1Vision = Literal["low_res", "no_depth", "none", "normal"]

GURPS_3EV1_VISION_VALUES: set[Gurps3EV1Vision] = {
    "low_res",
    "no_depth",
    "none",
    "normal",
}


def check_gurps_3ev1_vision(value: str) -> Gurps3EV1Vision:
    if value in GURPS_3EV1_VISION_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_VISION_VALUES!r}")
