from typing import Literal

Gurps3EV1Difficulty = Literal["average", "easy", "hard", "very_hard"]

GURPS_3EV1_DIFFICULTY_VALUES: set[Gurps3EV1Difficulty] = {
    "average",
    "easy",
    "hard",
    "very_hard",
}


def check_gurps_3ev1_difficulty(value: str) -> Gurps3EV1Difficulty:
    if value in GURPS_3EV1_DIFFICULTY_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_DIFFICULTY_VALUES!r}")
