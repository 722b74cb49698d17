from typing import Literal

Gurps4EV1Role = Literal["companion", "medic", "scout", "security", "soldier", "worker"]

GURPS_4EV1_ROLE_VALUES: set[Gurps4EV1Role] = {
    "companion",
    "medic",
    "scout",
    "security",
    "soldier",
    "worker",
}


def check_gurps_4ev1_role(value: str) -> Gurps4EV1Role:
    if value in GURPS_4EV1_ROLE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_4EV1_ROLE_VALUES!r}")
