"""GURPS 3e basic robot design, version 1."""

from robowright.engine.ruleset import Ruleset
from robowright.engine.tables import tables_in
from robowright.rulesets.gurps3e.v1 import program_tables, tables
from robowright.rulesets.gurps3e.v1.builder import BUILDER
from robowright.rulesets.gurps3e.v1.examples import EXAMPLES
from robowright.rulesets.gurps3e.v1.generation import GENERATE
from robowright.rulesets.gurps3e.v1.optimizer import OPTIMIZE
from robowright.rulesets.gurps3e.v1.rulings import RULINGS
from robowright.rulesets.gurps3e.v1.stat_block import stat_block

RULESET = Ruleset(
    builder=BUILDER,
    revision=1,
    title="GURPS 3e",
    description="Basic robot design in 25 steps: humanoids of about human size, from TL8 to TL11.",
    credit=(
        "Basic Robot Design, condensed from GURPS Robots; rules by David Pulver. "
        "GURPS is a trademark of Steve Jackson Games."
    ),
    tables=tables_in(tables, program_tables),
    rulings=RULINGS,
    examples=EXAMPLES,
    stat_block=stat_block,
    operations=(GENERATE, OPTIMIZE),
)
