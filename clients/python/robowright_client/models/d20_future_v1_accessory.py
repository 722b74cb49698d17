from typing import Literal

D20FutureV1Accessory = Literal[
    "av_recorder",
    "av_transmitter",
    "fire_extinguisher",
    "holo_screen",
    "inertial_inhibitor",
    "integrated_cell_phone",
    "integrated_videophone",
    "internal_storage_unit",
    "magnetic_feet",
    "photon_screen",
    "polyvox",
    "remote_control_unit",
    "robolink",
    "robot_repair_unit",
    "self_destruct_system",
    "self_repair_unit",
    "survivor_array",
    "vocalizer",
]

D20_FUTURE_V1_ACCESSORY_VALUES: set[D20FutureV1Accessory] = {
    "av_recorder",
    "av_transmitter",
    "fire_extinguisher",
    "holo_screen",
    "inertial_inhibitor",
    "integrated_cell_phone",
    "integrated_videophone",
    "internal_storage_unit",
    "magnetic_feet",
    "photon_screen",
    "polyvox",
    "remote_control_unit",
    "robolink",
    "robot_repair_unit",
    "self_destruct_system",
    "self_repair_unit",
    "survivor_array",
    "vocalizer",
}


def check_d20_future_v1_accessory(value: str) -> D20FutureV1Accessory:
    if value in D20_FUTURE_V1_ACCESSORY_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_ACCESSORY_VALUES!r}")
