from typing import Literal

GammaWorldV1Mode = Literal["controlled", "programmed", "wild"]

GAMMA_WORLD_V1_MODE_VALUES: set[GammaWorldV1Mode] = {
    "controlled",
    "programmed",
    "wild",
}


def check_gamma_world_v1_mode(value: str) -> GammaWorldV1Mode:
    if value in GAMMA_WORLD_V1_MODE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GAMMA_WORLD_V1_MODE_VALUES!r}")
