from typing import Literal

Gurps3EV1Role = Literal["companion", "medic", "scout", "security", "soldier", "worker"]

GURPS_3EV1_ROLE_VALUES: set[Gurps3EV1Role] = {
    "companion",
    "medic",
    "scout",
    "security",
    "soldier",
    "worker",
}


def check_gurps_3ev1_role(value: str) -> Gurps3EV1Role:
    if value in GURPS_3EV1_ROLE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_ROLE_VALUES!r}")
