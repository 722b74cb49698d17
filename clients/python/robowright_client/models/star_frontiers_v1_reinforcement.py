from typing import Literal

StarFrontiersV1Reinforcement = Literal["heavy", "light", "none"]

STAR_FRONTIERS_V1_REINFORCEMENT_VALUES: set[StarFrontiersV1Reinforcement] = {
    "heavy",
    "light",
    "none",
}


def check_star_frontiers_v1_reinforcement(value: str) -> StarFrontiersV1Reinforcement:
    if value in STAR_FRONTIERS_V1_REINFORCEMENT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_REINFORCEMENT_VALUES!r}")
