from typing import Literal

Status = Literal["ok"]

STATUS_VALUES: set[Status] = {
    "ok",
}


def check_status(value: str) -> Status:
    if value in STATUS_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STATUS_VALUES!r}")
