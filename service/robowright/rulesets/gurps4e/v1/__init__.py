"""GURPS 4e Design Point robots, version 1."""

from robowright.engine.ruleset import Ruleset
from robowright.engine.tables import tables_in
from robowright.rulesets.gurps4e.v1 import choices, features, tables, trait_tables
from robowright.rulesets.gurps4e.v1.builder import BUILDER
from robowright.rulesets.gurps4e.v1.examples import EXAMPLES
from robowright.rulesets.gurps4e.v1.gcs import GCS
from robowright.rulesets.gurps4e.v1.generation import GENERATE
from robowright.rulesets.gurps4e.v1.optimizer import OPTIMIZE
from robowright.rulesets.gurps4e.v1.rulings import RULINGS
from robowright.rulesets.gurps4e.v1.stat_block import stat_block

RULESET = Ruleset(
    builder=BUILDER,
    revision=1,
    title="GURPS 4e",
    description="Design Point robots in 14 sizes, from an insect to a tank, with 80 features.",
    credit=(
        'Designing Robots, by Langy, after "Modular Mecha" in Pyramid 3/51. '
        "GURPS is a trademark of Steve Jackson Games."
    ),
    tables=tables_in(tables, features, choices, trait_tables),
    rulings=RULINGS,
    examples=EXAMPLES,
    stat_block=stat_block,
    exports=(GCS,),
    operations=(GENERATE, OPTIMIZE),
)
