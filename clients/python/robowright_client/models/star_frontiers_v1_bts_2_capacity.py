from typing import Literal

StarFrontiersV1Bts2Capacity = Literal["prose", "table"]

STAR_FRONTIERS_V1_BTS_2_CAPACITY_VALUES: set[StarFrontiersV1Bts2Capacity] = {
    "prose",
    "table",
}


def check_star_frontiers_v1_bts_2_capacity(value: str) -> StarFrontiersV1Bts2Capacity:
    if value in STAR_FRONTIERS_V1_BTS_2_CAPACITY_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_BTS_2_CAPACITY_VALUES!r}")
