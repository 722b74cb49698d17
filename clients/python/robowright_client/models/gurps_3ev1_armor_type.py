from typing import Literal

Gurps3EV1ArmorType = Literal["ablative", "metal"]

GURPS_3EV1_ARMOR_TYPE_VALUES: set[Gurps3EV1ArmorType] = {
    "ablative",
    "metal",
}


def check_gurps_3ev1_armor_type(value: str) -> Gurps3EV1ArmorType:
    if value in GURPS_3EV1_ARMOR_TYPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_ARMOR_TYPE_VALUES!r}")
