from typing import Literal

D20FutureV1TransplantOutcome = Literal["failed", "impossible", "revived"]

D20_FUTURE_V1_TRANSPLANT_OUTCOME_VALUES: set[D20FutureV1TransplantOutcome] = {
    "failed",
    "impossible",
    "revived",
}


def check_d20_future_v1_transplant_outcome(value: str) -> D20FutureV1TransplantOutcome:
    if value in D20_FUTURE_V1_TRANSPLANT_OUTCOME_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_TRANSPLANT_OUTCOME_VALUES!r}")
