from typing import Literal

StarFrontiersV1AddOnKind = Literal["limb", "mission", "other", "progit", "sensor", "sub_mission", "weapon"]

STAR_FRONTIERS_V1_ADD_ON_KIND_VALUES: set[StarFrontiersV1AddOnKind] = {
    "limb",
    "mission",
    "other",
    "progit",
    "sensor",
    "sub_mission",
    "weapon",
}


def check_star_frontiers_v1_add_on_kind(value: str) -> StarFrontiersV1AddOnKind:
    if value in STAR_FRONTIERS_V1_ADD_ON_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_ADD_ON_KIND_VALUES!r}")
