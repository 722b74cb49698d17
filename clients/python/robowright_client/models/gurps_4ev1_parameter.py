from typing import Literal

Gurps4EV1Parameter = Literal["external", "locations", "mode", "target", "wings"]

GURPS_4EV1_PARAMETER_VALUES: set[Gurps4EV1Parameter] = {
    "external",
    "locations",
    "mode",
    "target",
    "wings",
}


def check_gurps_4ev1_parameter(value: str) -> Gurps4EV1Parameter:
    if value in GURPS_4EV1_PARAMETER_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_4EV1_PARAMETER_VALUES!r}")
