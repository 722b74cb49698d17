from typing import Literal

Gurps3EV1BrainType = Literal["mainframe", "microframe", "small", "standard", "tiny"]

GURPS_3EV1_BRAIN_TYPE_VALUES: set[Gurps3EV1BrainType] = {
    "mainframe",
    "microframe",
    "small",
    "standard",
    "tiny",
}


def check_gurps_3ev1_brain_type(value: str) -> Gurps3EV1BrainType:
    if value in GURPS_3EV1_BRAIN_TYPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_BRAIN_TYPE_VALUES!r}")
