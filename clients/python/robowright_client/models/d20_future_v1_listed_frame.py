from typing import Literal

D20FutureV1ListedFrame = Literal["armature", "biodroid", "biomorph", "bioreplica", "liquid_state"]

D20_FUTURE_V1_LISTED_FRAME_VALUES: set[D20FutureV1ListedFrame] = {
    "armature",
    "biodroid",
    "biomorph",
    "bioreplica",
    "liquid_state",
}


def check_d20_future_v1_listed_frame(value: str) -> D20FutureV1ListedFrame:
    if value in D20_FUTURE_V1_LISTED_FRAME_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_LISTED_FRAME_VALUES!r}")
