from typing import Literal

Gurps3EV1Aptitude = Literal["dumb", "genius", "normal"]

GURPS_3EV1_APTITUDE_VALUES: set[Gurps3EV1Aptitude] = {
    "dumb",
    "genius",
    "normal",
}


def check_gurps_3ev1_aptitude(value: str) -> Gurps3EV1Aptitude:
    if value in GURPS_3EV1_APTITUDE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_APTITUDE_VALUES!r}")
