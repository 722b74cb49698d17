from typing import Literal

StarFrontiersV1Armor = Literal["assault", "heavy", "light", "medium", "none"]

STAR_FRONTIERS_V1_ARMOR_VALUES: set[StarFrontiersV1Armor] = {
    "assault",
    "heavy",
    "light",
    "medium",
    "none",
}


def check_star_frontiers_v1_armor(value: str) -> StarFrontiersV1Armor:
    if value in STAR_FRONTIERS_V1_ARMOR_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_ARMOR_VALUES!r}")
