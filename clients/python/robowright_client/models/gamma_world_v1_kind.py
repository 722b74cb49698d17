from typing import Literal

GammaWorldV1Kind = Literal["npc", "pc"]

GAMMA_WORLD_V1_KIND_VALUES: set[GammaWorldV1Kind] = {
    "npc",
    "pc",
}


def check_gamma_world_v1_kind(value: str) -> GammaWorldV1Kind:
    if value in GAMMA_WORLD_V1_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GAMMA_WORLD_V1_KIND_VALUES!r}")
