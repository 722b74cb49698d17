from typing import Literal

StarFrontiersV1Medium = Literal["air", "ground", "space", "water"]

STAR_FRONTIERS_V1_MEDIUM_VALUES: set[StarFrontiersV1Medium] = {
    "air",
    "ground",
    "space",
    "water",
}


def check_star_frontiers_v1_medium(value: str) -> StarFrontiersV1Medium:
    if value in STAR_FRONTIERS_V1_MEDIUM_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_MEDIUM_VALUES!r}")
