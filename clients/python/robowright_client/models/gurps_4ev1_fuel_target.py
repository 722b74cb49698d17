from typing import Literal

Gurps4EV1FuelTarget = Literal["afterburner", "jump_jets"]

GURPS_4EV1_FUEL_TARGET_VALUES: set[Gurps4EV1FuelTarget] = {
    "afterburner",
    "jump_jets",
}


def check_gurps_4ev1_fuel_target(value: str) -> Gurps4EV1FuelTarget:
    if value in GURPS_4EV1_FUEL_TARGET_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_4EV1_FUEL_TARGET_VALUES!r}")
