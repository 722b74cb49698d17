from typing import Literal

D20FutureV1DamageOutcome = Literal["damaged", "dead", "destroyed"]

D20_FUTURE_V1_DAMAGE_OUTCOME_VALUES: set[D20FutureV1DamageOutcome] = {
    "damaged",
    "dead",
    "destroyed",
}


def check_d20_future_v1_damage_outcome(value: str) -> D20FutureV1DamageOutcome:
    if value in D20_FUTURE_V1_DAMAGE_OUTCOME_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_DAMAGE_OUTCOME_VALUES!r}")
