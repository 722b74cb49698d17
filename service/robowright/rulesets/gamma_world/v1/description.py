"""NPCbot step 15: a few lines that say what the robot is."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from robowright.engine.words import listed, mid_sentence
from robowright.rulesets.gamma_world.v1 import tables
from robowright.rulesets.gamma_world.v1.sheet import Feature

if TYPE_CHECKING:
    from robowright.rulesets.gamma_world.v1.robot import Robot


def _named(features: Iterable[Feature]) -> str:
    return listed(mid_sentence(feature.label) for feature in features)


def described(robot: "Robot") -> str:
    size = "man-sized" if robot.size == "medium" else robot.size
    purpose = mid_sentence(tables.PURPOSES[robot.purpose])
    still = "walks on its own legs" if robot.is_borg else "stays where it was installed"
    body = [f"moves on {_named(robot.locomotion)}" if robot.locomotion else still]
    if robot.limbs:
        body.append(f"works with its {_named(robot.limbs)}")
    if robot.weapons:
        body.append(f"fights with its {_named(robot.weapons)}")
    clad = f"Under its {_named([robot.armor_type])}, it" if robot.armor_type else "It"
    return (
        f"A {size} {mid_sentence(robot.type_row.label)} of the {purpose} pattern. "
        f"{robot.design.duties or robot.profile.duties} {clad} {listed(body)}."
    )
