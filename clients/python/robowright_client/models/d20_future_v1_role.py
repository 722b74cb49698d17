from typing import Literal

D20FutureV1Role = Literal["companion", "infiltrator", "medic", "scout", "security", "soldier", "worker"]

D20_FUTURE_V1_ROLE_VALUES: set[D20FutureV1Role] = {
    "companion",
    "infiltrator",
    "medic",
    "scout",
    "security",
    "soldier",
    "worker",
}


def check_d20_future_v1_role(value: str) -> D20FutureV1Role:
    if value in D20_FUTURE_V1_ROLE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_ROLE_VALUES!r}")
