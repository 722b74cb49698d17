from typing import Literal

StarFrontiersV1DesignRollId = Literal["functional", "mobility", "power", "processor", "special", "structure"]

STAR_FRONTIERS_V1_DESIGN_ROLL_ID_VALUES: set[StarFrontiersV1DesignRollId] = {
    "functional",
    "mobility",
    "power",
    "processor",
    "special",
    "structure",
}


def check_star_frontiers_v1_design_roll_id(value: str) -> StarFrontiersV1DesignRollId:
    if value in STAR_FRONTIERS_V1_DESIGN_ROLL_ID_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_DESIGN_ROLL_ID_VALUES!r}")
