from typing import Literal

D20FutureV1UnpricedAccessory = Literal["integrated_videophone"]

D20_FUTURE_V1_UNPRICED_ACCESSORY_VALUES: set[D20FutureV1UnpricedAccessory] = {
    "integrated_videophone",
}


def check_d20_future_v1_unpriced_accessory(value: str) -> D20FutureV1UnpricedAccessory:
    if value in D20_FUTURE_V1_UNPRICED_ACCESSORY_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_UNPRICED_ACCESSORY_VALUES!r}")
