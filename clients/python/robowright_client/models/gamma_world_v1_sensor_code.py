from typing import Literal

GammaWorldV1SensorCode = Literal["A", "C", "F", "H", "IU", "M", "R", "S", "T", "V"]

GAMMA_WORLD_V1_SENSOR_CODE_VALUES: set[GammaWorldV1SensorCode] = {
    "A",
    "C",
    "F",
    "H",
    "IU",
    "M",
    "R",
    "S",
    "T",
    "V",
}


def check_gamma_world_v1_sensor_code(value: str) -> GammaWorldV1SensorCode:
    if value in GAMMA_WORLD_V1_SENSOR_CODE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GAMMA_WORLD_V1_SENSOR_CODE_VALUES!r}")
