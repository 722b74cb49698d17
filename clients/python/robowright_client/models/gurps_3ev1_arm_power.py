from typing import Literal

Gurps3EV1ArmPower = Literal["each", "total"]

GURPS_3EV1_ARM_POWER_VALUES: set[Gurps3EV1ArmPower] = {
    "each",
    "total",
}


def check_gurps_3ev1_arm_power(value: str) -> Gurps3EV1ArmPower:
    if value in GURPS_3EV1_ARM_POWER_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_ARM_POWER_VALUES!r}")
