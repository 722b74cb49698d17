from typing import Literal

Gurps3EV1CellType = Literal["b", "c", "d", "e"]

GURPS_3EV1_CELL_TYPE_VALUES: set[Gurps3EV1CellType] = {
    "b",
    "c",
    "d",
    "e",
}


def check_gurps_3ev1_cell_type(value: str) -> Gurps3EV1CellType:
    if value in GURPS_3EV1_CELL_TYPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_CELL_TYPE_VALUES!r}")
