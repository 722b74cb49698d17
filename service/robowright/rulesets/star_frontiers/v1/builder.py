"""The judge of Star Frontiers designs."""

from robowright.engine.building import Builder
from robowright.rulesets.star_frontiers.v1 import checks
from robowright.rulesets.star_frontiers.v1.design import Design
from robowright.rulesets.star_frontiers.v1.robot import Robot
from robowright.rulesets.star_frontiers.v1.sheet import Sheet

BUILDER = Builder(
    ruleset="star-frontiers",
    version="v1",
    design=Design,
    sheet=Sheet,
    calculation=Robot,
    violations=checks.violations,
    warnings=checks.warnings,
)
