"""The judge of Gamma World designs."""

from robowright.engine.building import Builder
from robowright.rulesets.gamma_world.v1 import checks
from robowright.rulesets.gamma_world.v1.design import Design
from robowright.rulesets.gamma_world.v1.robot import Robot
from robowright.rulesets.gamma_world.v1.sheet import Sheet

BUILDER = Builder(
    ruleset="gamma-world",
    version="v1",
    design=Design,
    sheet=Sheet,
    calculation=Robot,
    violations=checks.violations,
    warnings=checks.warnings,
)
