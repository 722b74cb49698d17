from typing import Literal

D20FutureV1ClassId = Literal[
    "bodyguard",
    "charismatic",
    "daredevil",
    "dedicated",
    "fast",
    "field_medic",
    "field_scientist",
    "gunslinger",
    "infiltrator",
    "investigator",
    "martial_artist",
    "negotiator",
    "personality",
    "smart",
    "soldier",
    "strong",
    "techie",
    "tough",
]

D20_FUTURE_V1_CLASS_ID_VALUES: set[D20FutureV1ClassId] = {
    "bodyguard",
    "charismatic",
    "daredevil",
    "dedicated",
    "fast",
    "field_medic",
    "field_scientist",
    "gunslinger",
    "infiltrator",
    "investigator",
    "martial_artist",
    "negotiator",
    "personality",
    "smart",
    "soldier",
    "strong",
    "techie",
    "tough",
}


def check_d20_future_v1_class_id(value: str) -> D20FutureV1ClassId:
    if value in D20_FUTURE_V1_CLASS_ID_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_CLASS_ID_VALUES!r}")
