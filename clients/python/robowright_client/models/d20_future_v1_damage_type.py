from typing import Literal

D20FutureV1DamageType = Literal["acid", "cold", "electricity", "fire", "nonlethal", "physical", "sonic", "untyped"]

D20_FUTURE_V1_DAMAGE_TYPE_VALUES: set[D20FutureV1DamageType] = {
    "acid",
    "cold",
    "electricity",
    "fire",
    "nonlethal",
    "physical",
    "sonic",
    "untyped",
}


def check_d20_future_v1_damage_type(value: str) -> D20FutureV1DamageType:
    if value in D20_FUTURE_V1_DAMAGE_TYPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_DAMAGE_TYPE_VALUES!r}")
