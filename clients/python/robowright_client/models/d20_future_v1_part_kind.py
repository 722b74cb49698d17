from typing import Literal

D20FutureV1PartKind = Literal[
    "accessory",
    "armor",
    "feat_software",
    "frame",
    "locomotion",
    "manipulator",
    "mental_upgrade",
    "physical_upgrade",
    "sensors",
    "skill_software",
    "weapon",
]

D20_FUTURE_V1_PART_KIND_VALUES: set[D20FutureV1PartKind] = {
    "accessory",
    "armor",
    "feat_software",
    "frame",
    "locomotion",
    "manipulator",
    "mental_upgrade",
    "physical_upgrade",
    "sensors",
    "skill_software",
    "weapon",
}


def check_d20_future_v1_part_kind(value: str) -> D20FutureV1PartKind:
    if value in D20_FUTURE_V1_PART_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_PART_KIND_VALUES!r}")
