from typing import Literal

D20FutureV1Armor = Literal[
    "alumisteel",
    "crystal_carbon",
    "duralloy",
    "duraplastic",
    "land_warrior_armor",
    "leather_jacket",
    "light_combat_armor",
    "medium_combat_armor",
    "megatanium",
    "neovulcanium",
    "none",
    "reactive",
    "resilium",
    "scout_armor",
    "undercover_vest",
    "unisoldier_combat_armor",
]

D20_FUTURE_V1_ARMOR_VALUES: set[D20FutureV1Armor] = {
    "alumisteel",
    "crystal_carbon",
    "duralloy",
    "duraplastic",
    "land_warrior_armor",
    "leather_jacket",
    "light_combat_armor",
    "medium_combat_armor",
    "megatanium",
    "neovulcanium",
    "none",
    "reactive",
    "resilium",
    "scout_armor",
    "undercover_vest",
    "unisoldier_combat_armor",
}


def check_d20_future_v1_armor(value: str) -> D20FutureV1Armor:
    if value in D20_FUTURE_V1_ARMOR_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_ARMOR_VALUES!r}")
