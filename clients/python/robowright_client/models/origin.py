from typing import Literal

Origin = Literal["external", "house", "printed", "unverified"]

ORIGIN_VALUES: set[Origin] = {
    "external",
    "house",
    "printed",
    "unverified",
}


def check_origin(value: str) -> Origin:
    if value in ORIGIN_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {ORIGIN_VALUES!r}")
