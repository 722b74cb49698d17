from typing import Literal

StarFrontiersV1Mode = Literal[
    "biped", "hover", "jets", "quadruped", "rotors", "swimming", "thrusters", "tracks", "wheels"
]

STAR_FRONTIERS_V1_MODE_VALUES: set[StarFrontiersV1Mode] = {
    "biped",
    "hover",
    "jets",
    "quadruped",
    "rotors",
    "swimming",
    "thrusters",
    "tracks",
    "wheels",
}


def check_star_frontiers_v1_mode(value: str) -> StarFrontiersV1Mode:
    if value in STAR_FRONTIERS_V1_MODE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_MODE_VALUES!r}")
