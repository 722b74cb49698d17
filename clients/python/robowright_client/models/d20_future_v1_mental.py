from typing import Literal

D20FutureV1Mental = Literal["charisma", "intelligence", "wisdom"]

D20_FUTURE_V1_MENTAL_VALUES: set[D20FutureV1Mental] = {
    "charisma",
    "intelligence",
    "wisdom",
}


def check_d20_future_v1_mental(value: str) -> D20FutureV1Mental:
    if value in D20_FUTURE_V1_MENTAL_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_MENTAL_VALUES!r}")
