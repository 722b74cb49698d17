from typing import Literal

D20FutureV1UnlistedFrame = Literal["mechanoid"]

D20_FUTURE_V1_UNLISTED_FRAME_VALUES: set[D20FutureV1UnlistedFrame] = {
    "mechanoid",
}


def check_d20_future_v1_unlisted_frame(value: str) -> D20FutureV1UnlistedFrame:
    if value in D20_FUTURE_V1_UNLISTED_FRAME_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_UNLISTED_FRAME_VALUES!r}")
