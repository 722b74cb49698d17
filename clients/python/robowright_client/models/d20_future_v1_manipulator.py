from typing import Literal

D20FutureV1Manipulator = Literal[
    "advanced_hand", "claw", "hand", "jaws", "pincer", "probe", "special_use_gripper", "task_hand"
]

D20_FUTURE_V1_MANIPULATOR_VALUES: set[D20FutureV1Manipulator] = {
    "advanced_hand",
    "claw",
    "hand",
    "jaws",
    "pincer",
    "probe",
    "special_use_gripper",
    "task_hand",
}


def check_d20_future_v1_manipulator(value: str) -> D20FutureV1Manipulator:
    if value in D20_FUTURE_V1_MANIPULATOR_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_MANIPULATOR_VALUES!r}")
