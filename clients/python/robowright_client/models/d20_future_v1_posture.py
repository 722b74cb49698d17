from typing import Literal

D20FutureV1Posture = Literal["long", "tall"]

D20_FUTURE_V1_POSTURE_VALUES: set[D20FutureV1Posture] = {
    "long",
    "tall",
}


def check_d20_future_v1_posture(value: str) -> D20FutureV1Posture:
    if value in D20_FUTURE_V1_POSTURE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_POSTURE_VALUES!r}")
