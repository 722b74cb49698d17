from typing import Literal

Gurps3EV1Mind = Literal["neural_net", "programmed", "sentient"]

GURPS_3EV1_MIND_VALUES: set[Gurps3EV1Mind] = {
    "neural_net",
    "programmed",
    "sentient",
}


def check_gurps_3ev1_mind(value: str) -> Gurps3EV1Mind:
    if value in GURPS_3EV1_MIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_MIND_VALUES!r}")
