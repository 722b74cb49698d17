from typing import Literal

Gurps3EV1SkillKind = Literal["mental", "physical"]

GURPS_3EV1_SKILL_KIND_VALUES: set[Gurps3EV1SkillKind] = {
    "mental",
    "physical",
}


def check_gurps_3ev1_skill_kind(value: str) -> Gurps3EV1SkillKind:
    if value in GURPS_3EV1_SKILL_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_SKILL_KIND_VALUES!r}")
