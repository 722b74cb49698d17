from typing import Literal

StarFrontiersV1LimbWeight = Literal["heavy", "light", "medium", "reinforced_heavy", "standard"]

STAR_FRONTIERS_V1_LIMB_WEIGHT_VALUES: set[StarFrontiersV1LimbWeight] = {
    "heavy",
    "light",
    "medium",
    "reinforced_heavy",
    "standard",
}


def check_star_frontiers_v1_limb_weight(value: str) -> StarFrontiersV1LimbWeight:
    if value in STAR_FRONTIERS_V1_LIMB_WEIGHT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_LIMB_WEIGHT_VALUES!r}")
