from typing import Literal

StarFrontiersV1MediumPair = Literal[
    "air_air",
    "air_ground",
    "air_space",
    "air_water",
    "ground_ground",
    "ground_space",
    "ground_water",
    "space_space",
    "space_water",
    "water_water",
]

STAR_FRONTIERS_V1_MEDIUM_PAIR_VALUES: set[StarFrontiersV1MediumPair] = {
    "air_air",
    "air_ground",
    "air_space",
    "air_water",
    "ground_ground",
    "ground_space",
    "ground_water",
    "space_space",
    "space_water",
    "water_water",
}


def check_star_frontiers_v1_medium_pair(value: str) -> StarFrontiersV1MediumPair:
    if value in STAR_FRONTIERS_V1_MEDIUM_PAIR_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_MEDIUM_PAIR_VALUES!r}")
