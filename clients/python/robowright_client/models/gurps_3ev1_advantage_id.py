from typing import Literal

Gurps3EV1AdvantageId = Literal["ambidexterity", "charisma", "combat_reflexes", "common_sense"]

GURPS_3EV1_ADVANTAGE_ID_VALUES: set[Gurps3EV1AdvantageId] = {
    "ambidexterity",
    "charisma",
    "combat_reflexes",
    "common_sense",
}


def check_gurps_3ev1_advantage_id(value: str) -> Gurps3EV1AdvantageId:
    if value in GURPS_3EV1_ADVANTAGE_ID_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_ADVANTAGE_ID_VALUES!r}")
