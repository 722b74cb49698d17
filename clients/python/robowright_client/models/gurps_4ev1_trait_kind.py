from typing import Literal

Gurps4EV1TraitKind = Literal["advantage", "attribute", "disadvantage", "feature", "perk", "quirk"]

GURPS_4EV1_TRAIT_KIND_VALUES: set[Gurps4EV1TraitKind] = {
    "advantage",
    "attribute",
    "disadvantage",
    "feature",
    "perk",
    "quirk",
}


def check_gurps_4ev1_trait_kind(value: str) -> Gurps4EV1TraitKind:
    if value in GURPS_4EV1_TRAIT_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_4EV1_TRAIT_KIND_VALUES!r}")
