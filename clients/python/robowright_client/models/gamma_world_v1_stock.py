from typing import Literal

GammaWorldV1Stock = Literal["humanoid", "mutated_animal", "plant", "pure_strain_human"]

GAMMA_WORLD_V1_STOCK_VALUES: set[GammaWorldV1Stock] = {
    "humanoid",
    "mutated_animal",
    "plant",
    "pure_strain_human",
}


def check_gamma_world_v1_stock(value: str) -> GammaWorldV1Stock:
    if value in GAMMA_WORLD_V1_STOCK_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GAMMA_WORLD_V1_STOCK_VALUES!r}")
