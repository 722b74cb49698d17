from typing import Literal

Gurps3EV1BodyPart = Literal["head", "left_arm", "left_leg", "right_arm", "right_leg", "torso"]

GURPS_3EV1_BODY_PART_VALUES: set[Gurps3EV1BodyPart] = {
    "head",
    "left_arm",
    "left_leg",
    "right_arm",
    "right_leg",
    "torso",
}


def check_gurps_3ev1_body_part(value: str) -> Gurps3EV1BodyPart:
    if value in GURPS_3EV1_BODY_PART_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_BODY_PART_VALUES!r}")
