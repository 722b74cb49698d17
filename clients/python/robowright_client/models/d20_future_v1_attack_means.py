from typing import Literal

D20FutureV1AttackMeans = Literal["handheld", "manipulator", "mounted"]

D20_FUTURE_V1_ATTACK_MEANS_VALUES: set[D20FutureV1AttackMeans] = {
    "handheld",
    "manipulator",
    "mounted",
}


def check_d20_future_v1_attack_means(value: str) -> D20FutureV1AttackMeans:
    if value in D20_FUTURE_V1_ATTACK_MEANS_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_ATTACK_MEANS_VALUES!r}")
