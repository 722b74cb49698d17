from typing import Literal

D20FutureV1Frame = Literal["armature", "biodroid", "biomorph", "bioreplica", "liquid_state", "mechanoid"]

D20_FUTURE_V1_FRAME_VALUES: set[D20FutureV1Frame] = {
    "armature",
    "biodroid",
    "biomorph",
    "bioreplica",
    "liquid_state",
    "mechanoid",
}


def check_d20_future_v1_frame(value: str) -> D20FutureV1Frame:
    if value in D20_FUTURE_V1_FRAME_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_FRAME_VALUES!r}")
