from typing import Literal

GammaWorldV1SensorRoll = Literal["A", "C", "F", "H", "IU", "M", "none", "R", "S", "T", "V"]

GAMMA_WORLD_V1_SENSOR_ROLL_VALUES: set[GammaWorldV1SensorRoll] = {
    "A",
    "C",
    "F",
    "H",
    "IU",
    "M",
    "none",
    "R",
    "S",
    "T",
    "V",
}


def check_gamma_world_v1_sensor_roll(value: str) -> GammaWorldV1SensorRoll:
    if value in GAMMA_WORLD_V1_SENSOR_ROLL_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GAMMA_WORLD_V1_SENSOR_ROLL_VALUES!r}")
