from typing import Literal

GammaWorldV1Size = Literal["huge", "large", "medium", "small"]

GAMMA_WORLD_V1_SIZE_VALUES: set[GammaWorldV1Size] = {
    "huge",
    "large",
    "medium",
    "small",
}


def check_gamma_world_v1_size(value: str) -> GammaWorldV1Size:
    if value in GAMMA_WORLD_V1_SIZE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GAMMA_WORLD_V1_SIZE_VALUES!r}")
