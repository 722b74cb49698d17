"""Star Frontiers advanced robotics, version 1."""

from robowright.engine.ruleset import Ruleset
from robowright.engine.tables import tables_in
from robowright.rulesets.star_frontiers.v1 import house_tables, tables
from robowright.rulesets.star_frontiers.v1.attempt import ATTEMPT
from robowright.rulesets.star_frontiers.v1.builder import BUILDER
from robowright.rulesets.star_frontiers.v1.examples import EXAMPLES
from robowright.rulesets.star_frontiers.v1.generation import GENERATE
from robowright.rulesets.star_frontiers.v1.rulings import RULINGS
from robowright.rulesets.star_frontiers.v1.stat_block import stat_block

RULESET = Ruleset(
    builder=BUILDER,
    revision=1,
    title="Star Frontiers",
    description="Advanced robotics: eight sizes of body, and the six rolls that design a robot.",
    credit=(
        "Advanced Robotics Rules, unfinished fan rules for Zebulon's Guide from theswden.net. "
        "Star Frontiers is a trademark of Wizards of the Coast."
    ),
    tables=tables_in(tables, house_tables),
    rulings=RULINGS,
    examples=EXAMPLES,
    stat_block=stat_block,
    operations=(ATTEMPT, GENERATE),
)
