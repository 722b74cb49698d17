from typing import Literal

StarFrontiersV1Role = Literal["companion", "medic", "messenger", "scout", "security", "soldier", "thinker", "worker"]

STAR_FRONTIERS_V1_ROLE_VALUES: set[StarFrontiersV1Role] = {
    "companion",
    "medic",
    "messenger",
    "scout",
    "security",
    "soldier",
    "thinker",
    "worker",
}


def check_star_frontiers_v1_role(value: str) -> StarFrontiersV1Role:
    if value in STAR_FRONTIERS_V1_ROLE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_ROLE_VALUES!r}")
