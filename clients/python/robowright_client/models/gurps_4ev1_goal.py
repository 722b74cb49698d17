from typing import Literal

Gurps4EV1Goal = Literal[
    "air_move",
    "air_top_speed",
    "arm_st",
    "cargo_lb",
    "cost_usd",
    "dp_total",
    "dr",
    "duration_hours",
    "dx",
    "ground_move",
    "ground_top_speed",
    "hardpoints",
    "ht",
    "points",
    "sm",
    "st",
    "water_move",
    "water_top_speed",
    "weight_lb",
]

GURPS_4EV1_GOAL_VALUES: set[Gurps4EV1Goal] = {
    "air_move",
    "air_top_speed",
    "arm_st",
    "cargo_lb",
    "cost_usd",
    "dp_total",
    "dr",
    "duration_hours",
    "dx",
    "ground_move",
    "ground_top_speed",
    "hardpoints",
    "ht",
    "points",
    "sm",
    "st",
    "water_move",
    "water_top_speed",
    "weight_lb",
}


def check_gurps_4ev1_goal(value: str) -> Gurps4EV1Goal:
    if value in GURPS_4EV1_GOAL_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_4EV1_GOAL_VALUES!r}")
