from typing import Literal

Gurps4EV1Wings = Literal["large", "small"]

GURPS_4EV1_WINGS_VALUES: set[Gurps4EV1Wings] = {
    "large",
    "small",
}


def check_gurps_4ev1_wings(value: str) -> Gurps4EV1Wings:
    if value in GURPS_4EV1_WINGS_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_4EV1_WINGS_VALUES!r}")
