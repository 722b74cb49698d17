from typing import Literal

Gurps4EV1SteppedFeature = Literal["cheap", "dexterous", "rugged", "strong", "strong_arms", "weak"]

GURPS_4EV1_STEPPED_FEATURE_VALUES: set[Gurps4EV1SteppedFeature] = {
    "cheap",
    "dexterous",
    "rugged",
    "strong",
    "strong_arms",
    "weak",
}


def check_gurps_4ev1_stepped_feature(value: str) -> Gurps4EV1SteppedFeature:
    if value in GURPS_4EV1_STEPPED_FEATURE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_4EV1_STEPPED_FEATURE_VALUES!r}")
