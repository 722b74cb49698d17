from typing import Literal

Gurps3EV1Fitting = Literal["auto", "head", "left_arm", "left_leg", "none", "right_arm", "right_leg", "torso"]

GURPS_3EV1_FITTING_VALUES: set[Gurps3EV1Fitting] = {
    "auto",
    "head",
    "left_arm",
    "left_leg",
    "none",
    "right_arm",
    "right_leg",
    "torso",
}


def check_gurps_3ev1_fitting(value: str) -> Gurps3EV1Fitting:
    if value in GURPS_3EV1_FITTING_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_FITTING_VALUES!r}")
