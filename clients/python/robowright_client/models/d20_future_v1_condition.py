from typing import Literal

D20FutureV1Condition = Literal["damaged", "dead", "destroyed", "intact"]

D20_FUTURE_V1_CONDITION_VALUES: set[D20FutureV1Condition] = {
    "damaged",
    "dead",
    "destroyed",
    "intact",
}


def check_d20_future_v1_condition(value: str) -> D20FutureV1Condition:
    if value in D20_FUTURE_V1_CONDITION_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_CONDITION_VALUES!r}")
