from typing import Literal

GammaWorldV1Control = Literal[
    "computer", "electronic", "id_card_i", "id_card_ii", "id_card_iii", "id_card_iv", "id_card_v"
]

GAMMA_WORLD_V1_CONTROL_VALUES: set[GammaWorldV1Control] = {
    "computer",
    "electronic",
    "id_card_i",
    "id_card_ii",
    "id_card_iii",
    "id_card_iv",
    "id_card_v",
}


def check_gamma_world_v1_control(value: str) -> GammaWorldV1Control:
    if value in GAMMA_WORLD_V1_CONTROL_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GAMMA_WORLD_V1_CONTROL_VALUES!r}")
