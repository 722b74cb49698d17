from typing import Literal

Gurps3EV1Flaw = Literal[
    "low_res_hearing",
    "low_res_vision",
    "no_audio_sensors",
    "no_cable_jack",
    "no_depth_perception",
    "no_radio",
    "no_smell_or_taste",
    "no_visual_sensors",
    "no_voice",
]

GURPS_3EV1_FLAW_VALUES: set[Gurps3EV1Flaw] = {
    "low_res_hearing",
    "low_res_vision",
    "no_audio_sensors",
    "no_cable_jack",
    "no_depth_perception",
    "no_radio",
    "no_smell_or_taste",
    "no_visual_sensors",
    "no_voice",
}


def check_gurps_3ev1_flaw(value: str) -> Gurps3EV1Flaw:
    if value in GURPS_3EV1_FLAW_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GURPS_3EV1_FLAW_VALUES!r}")
