from typing import Literal

StarFrontiersV1Class = Literal["robotic_machinery", "standard_build"]

STAR_FRONTIERS_V1_CLASS_VALUES: set[StarFrontiersV1Class] = {
    "robotic_machinery",
    "standard_build",
}


def check_star_frontiers_v1_class(value: str) -> StarFrontiersV1Class:
    if value in STAR_FRONTIERS_V1_CLASS_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_CLASS_VALUES!r}")
