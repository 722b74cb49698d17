from typing import Literal

GammaWorldV1Role = Literal["companion", "medic", "scout", "security", "soldier", "worker"]

GAMMA_WORLD_V1_ROLE_VALUES: set[GammaWorldV1Role] = {
    "companion",
    "medic",
    "scout",
    "security",
    "soldier",
    "worker",
}


def check_gamma_world_v1_role(value: str) -> GammaWorldV1Role:
    if value in GAMMA_WORLD_V1_ROLE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GAMMA_WORLD_V1_ROLE_VALUES!r}")
