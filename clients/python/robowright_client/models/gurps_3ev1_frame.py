from typing import Literal

Gurps3EV1Frame = Literal["heavy", "light", "normal"]

GURPS_3EV1_FRAME_VALUES: set[Gurps3EV1Frame] = {
    "heavy",
    "light",
    "normal",
}


def check_gurps_3ev1_frame(value: str) -> Gurps3EV1Frame:
    if value in GURPS_3EV1_FRAME_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_FRAME_VALUES!r}")
