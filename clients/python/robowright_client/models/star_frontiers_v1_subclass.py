from typing import Literal

StarFrontiersV1Subclass = Literal["think_bot", "war_bot", "work_bot"]

STAR_FRONTIERS_V1_SUBCLASS_VALUES: set[StarFrontiersV1Subclass] = {
    "think_bot",
    "war_bot",
    "work_bot",
}


def check_star_frontiers_v1_subclass(value: str) -> StarFrontiersV1Subclass:
    if value in STAR_FRONTIERS_V1_SUBCLASS_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_SUBCLASS_VALUES!r}")
