from typing import Literal

D20FutureV1Sensors = Literal[
    "class_i",
    "class_ii",
    "class_iii",
    "class_iv",
    "class_ix",
    "class_v_ladar",
    "class_v_sonar",
    "class_vi",
    "class_vii",
    "class_viii",
    "nerve_web",
    "none",
    "standard",
]

D20_FUTURE_V1_SENSORS_VALUES: set[D20FutureV1Sensors] = {
    "class_i",
    "class_ii",
    "class_iii",
    "class_iv",
    "class_ix",
    "class_v_ladar",
    "class_v_sonar",
    "class_vi",
    "class_vii",
    "class_viii",
    "nerve_web",
    "none",
    "standard",
}


def check_d20_future_v1_sensors(value: str) -> D20FutureV1Sensors:
    if value in D20_FUTURE_V1_SENSORS_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_SENSORS_VALUES!r}")
