from typing import Literal

D20FutureV1Restriction = Literal["licensed", "military", "none", "restricted"]

D20_FUTURE_V1_RESTRICTION_VALUES: set[D20FutureV1Restriction] = {
    "licensed",
    "military",
    "none",
    "restricted",
}


def check_d20_future_v1_restriction(value: str) -> D20FutureV1Restriction:
    if value in D20_FUTURE_V1_RESTRICTION_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_RESTRICTION_VALUES!r}")
