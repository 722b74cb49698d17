from typing import Literal

Gurps3EV1BiomorphicsType = Literal["living_flesh", "mannequin", "none", "realistic_flesh", "sculpted"]

GURPS_3EV1_BIOMORPHICS_TYPE_VALUES: set[Gurps3EV1BiomorphicsType] = {
    "living_flesh",
    "mannequin",
    "none",
    "realistic_flesh",
    "sculpted",
}


def check_gurps_3ev1_biomorphics_type(value: str) -> Gurps3EV1BiomorphicsType:
    if value in GURPS_3EV1_BIOMORPHICS_TYPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_BIOMORPHICS_TYPE_VALUES!r}")
