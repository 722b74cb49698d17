from typing import Literal

Gurps3EV1Location = Literal["auto", "head", "left_arm", "left_leg", "right_arm", "right_leg", "torso"]

GURPS_3EV1_LOCATION_VALUES: set[Gurps3EV1Location] = {
    "auto",
    "head",
    "left_arm",
    "left_leg",
    "right_arm",
    "right_leg",
    "torso",
}


def check_gurps_3ev1_location(value: str) -> Gurps3EV1Location:
    if value in GURPS_3EV1_LOCATION_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_LOCATION_VALUES!r}")
