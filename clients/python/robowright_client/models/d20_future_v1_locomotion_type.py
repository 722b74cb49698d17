from typing import Literal

D20FutureV1LocomotionType = Literal[
    "casters",
    "forced_air",
    "inductor",
    "legs_multiple",
    "legs_pair",
    "propeller_air",
    "propeller_water",
    "rotor",
    "stationary",
    "thruster",
    "track",
    "treads",
    "wheels",
]

D20_FUTURE_V1_LOCOMOTION_TYPE_VALUES: set[D20FutureV1LocomotionType] = {
    "casters",
    "forced_air",
    "inductor",
    "legs_multiple",
    "legs_pair",
    "propeller_air",
    "propeller_water",
    "rotor",
    "stationary",
    "thruster",
    "track",
    "treads",
    "wheels",
}


def check_d20_future_v1_locomotion_type(value: str) -> D20FutureV1LocomotionType:
    if value in D20_FUTURE_V1_LOCOMOTION_TYPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_LOCOMOTION_TYPE_VALUES!r}")
