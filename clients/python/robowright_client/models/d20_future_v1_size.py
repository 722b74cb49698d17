from typing import Literal

D20FutureV1Size = Literal["colossal", "diminutive", "fine", "gargantuan", "huge", "large", "medium", "small", "tiny"]

D20_FUTURE_V1_SIZE_VALUES: set[D20FutureV1Size] = {
    "colossal",
    "diminutive",
    "fine",
    "gargantuan",
    "huge",
    "large",
    "medium",
    "small",
    "tiny",
}


def check_d20_future_v1_size(value: str) -> D20FutureV1Size:
    if value in D20_FUTURE_V1_SIZE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_SIZE_VALUES!r}")
