from typing import Literal

Gurps4EV1Mount = Literal["cargo", "computer", "hardpoint"]

GURPS_4EV1_MOUNT_VALUES: set[Gurps4EV1Mount] = {
    "cargo",
    "computer",
    "hardpoint",
}


def check_gurps_4ev1_mount(value: str) -> Gurps4EV1Mount:
    if value in GURPS_4EV1_MOUNT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_4EV1_MOUNT_VALUES!r}")
