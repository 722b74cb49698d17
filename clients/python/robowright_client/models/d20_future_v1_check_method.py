from typing import Literal

D20FutureV1CheckMethod = Literal["roll", "take_10", "take_20"]

D20_FUTURE_V1_CHECK_METHOD_VALUES: set[D20FutureV1CheckMethod] = {
    "roll",
    "take_10",
    "take_20",
}


def check_d20_future_v1_check_method(value: str) -> D20FutureV1CheckMethod:
    if value in D20_FUTURE_V1_CHECK_METHOD_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_CHECK_METHOD_VALUES!r}")
