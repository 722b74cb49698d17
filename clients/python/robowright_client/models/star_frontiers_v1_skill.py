from typing import Literal

StarFrontiersV1Skill = Literal["alter_mission", "design", "modification", "repair"]

STAR_FRONTIERS_V1_SKILL_VALUES: set[StarFrontiersV1Skill] = {
    "alter_mission",
    "design",
    "modification",
    "repair",
}


def check_star_frontiers_v1_skill(value: str) -> StarFrontiersV1Skill:
    if value in STAR_FRONTIERS_V1_SKILL_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_SKILL_VALUES!r}")
