from typing import Literal

Gurps3EV1PersonalityType = Literal["full", "limited", "restrictive"]

GURPS_3EV1_PERSONALITY_TYPE_VALUES: set[Gurps3EV1PersonalityType] = {
    "full",
    "limited",
    "restrictive",
}


def check_gurps_3ev1_personality_type(value: str) -> Gurps3EV1PersonalityType:
    if value in GURPS_3EV1_PERSONALITY_TYPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_PERSONALITY_TYPE_VALUES!r}")
