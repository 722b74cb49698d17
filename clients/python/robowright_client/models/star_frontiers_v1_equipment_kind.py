from typing import Literal

StarFrontiersV1EquipmentKind = Literal["audio", "other", "sensor", "tool", "weapon"]

STAR_FRONTIERS_V1_EQUIPMENT_KIND_VALUES: set[StarFrontiersV1EquipmentKind] = {
    "audio",
    "other",
    "sensor",
    "tool",
    "weapon",
}


def check_star_frontiers_v1_equipment_kind(value: str) -> StarFrontiersV1EquipmentKind:
    if value in STAR_FRONTIERS_V1_EQUIPMENT_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STAR_FRONTIERS_V1_EQUIPMENT_KIND_VALUES!r}")
