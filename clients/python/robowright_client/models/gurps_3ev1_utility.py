from typing import Literal

Gurps3EV1Utility = Literal["cargo_handling", "domestic", "janitorial", "machine_operation", "repair"]

GURPS_3EV1_UTILITY_VALUES: set[Gurps3EV1Utility] = {
    "cargo_handling",
    "domestic",
    "janitorial",
    "machine_operation",
    "repair",
}


def check_gurps_3ev1_utility(value: str) -> Gurps3EV1Utility:
    if value in GURPS_3EV1_UTILITY_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_UTILITY_VALUES!r}")
