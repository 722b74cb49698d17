from typing import Literal

D20FutureV1ToolKit = Literal["electronic", "impromptu", "mechanical", "multipurpose_tool", "none"]

D20_FUTURE_V1_TOOL_KIT_VALUES: set[D20FutureV1ToolKit] = {
    "electronic",
    "impromptu",
    "mechanical",
    "multipurpose_tool",
    "none",
}


def check_d20_future_v1_tool_kit(value: str) -> D20FutureV1ToolKit:
    if value in D20_FUTURE_V1_TOOL_KIT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {D20_FUTURE_V1_TOOL_KIT_VALUES!r}")
