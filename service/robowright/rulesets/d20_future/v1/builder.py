"""The judge of d20 Future designs."""

from robowright.engine.building import Builder
from robowright.rulesets.d20_future.v1 import checks
from robowright.rulesets.d20_future.v1.design import Design
from robowright.rulesets.d20_future.v1.robot import Robot
from robowright.rulesets.d20_future.v1.sheet import Sheet

BUILDER = Builder(
    ruleset="d20-future",
    version="v1",
    design=Design,
    sheet=Sheet,
    calculation=Robot,
    violations=checks.violations,
    warnings=checks.warnings,
)
