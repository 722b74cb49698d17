from typing import Literal

GammaWorldV1RobotType = Literal["cyborg", "intelligent", "programmed_machine", "ultraborg"]

GAMMA_WORLD_V1_ROBOT_TYPE_VALUES: set[GammaWorldV1RobotType] = {
    "cyborg",
    "intelligent",
    "programmed_machine",
    "ultraborg",
}


def check_gamma_world_v1_robot_type(value: str) -> GammaWorldV1RobotType:
    if value in GAMMA_WORLD_V1_ROBOT_TYPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GAMMA_WORLD_V1_ROBOT_TYPE_VALUES!r}")
