from typing import Literal

StarFrontiersV1Color = Literal["blue", "cobalt", "failure", "green", "yellow"]

STAR_FRONTIERS_V1_COLOR_VALUES: set[StarFrontiersV1Color] = {
    "blue",
    "cobalt",
    "failure",
    "green",
    "yellow",
}


def check_star_frontiers_v1_color(value: str) -> StarFrontiersV1Color:
    if value in STAR_FRONTIERS_V1_COLOR_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_COLOR_VALUES!r}")
