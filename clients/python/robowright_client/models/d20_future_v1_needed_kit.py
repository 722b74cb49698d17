from typing import Literal

D20FutureV1NeededKit = Literal["electronic", "mechanical"]

D20_FUTURE_V1_NEEDED_KIT_VALUES: set[D20FutureV1NeededKit] = {
    "electronic",
    "mechanical",
}


def check_d20_future_v1_needed_kit(value: str) -> D20FutureV1NeededKit:
    if value in D20_FUTURE_V1_NEEDED_KIT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_NEEDED_KIT_VALUES!r}")
