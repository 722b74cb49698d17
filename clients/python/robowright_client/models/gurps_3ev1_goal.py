from typing import Literal

Gurps3EV1Goal = Literal[
    "arm_st", "body_st", "dr", "endurance_hours", "hit_points", "iq", "points", "speed", "st", "weight_lb"
]

GURPS_3EV1_GOAL_VALUES: set[Gurps3EV1Goal] = {
    "arm_st",
    "body_st",
    "dr",
    "endurance_hours",
    "hit_points",
    "iq",
    "points",
    "speed",
    "st",
    "weight_lb",
}


def check_gurps_3ev1_goal(value: str) -> Gurps3EV1Goal:
    if value in GURPS_3EV1_GOAL_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_GOAL_VALUES!r}")
