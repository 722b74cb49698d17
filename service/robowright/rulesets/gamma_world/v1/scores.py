"""The dice behind each score, and the scores that a design comes to."""

from typing import TYPE_CHECKING

from robowright.engine.calculation import Calculation, rule
from robowright.engine.records import UNSET
from robowright.rulesets.gamma_world.v1 import tables
from robowright.rulesets.gamma_world.v1.rows import SizeRow
from robowright.rulesets.gamma_world.v1.tables import ScoreDiceRow

if TYPE_CHECKING:
    from robowright.rulesets.gamma_world.v1.robot import Robot

NPC_SCORES = ("ps", "ms", "pr", "dx", "ch")
UNNAMED = ScoreDiceRow("any other", 0, 3, 6)
_CITATION, _RULINGS = "NPCbot step 3", ("scores",)


def _any_from(least: int, most: int) -> ScoreDiceRow:
    return ScoreDiceRow("intelligent ps", min(least, most) - 1, 1, abs(most - least) + 1)


def printed_dice(type: str, score: str) -> ScoreDiceRow | None:
    """The range that NPCbot step 3 holds a score to, if it names the score."""
    if type == "intelligent" and score == "ps":
        return _any_from(tables.LEAST_INTELLIGENT_PS, tables.MOST_INTELLIGENT_PS)
    return tables.SCORE_DICE.get(f"{type} {score}")


def npc_dice(type: str, score: str, size: SizeRow) -> ScoreDiceRow:
    if type == "intelligent" and score == "ps":
        return _any_from(size.least_ps, size.most_ps)
    return printed_dice(type, score) or UNNAMED


def average(dice: ScoreDiceRow) -> int:
    return (dice.least + dice.most) // 2


class Scored(Calculation):
    def __init__(self, robot: "Robot") -> None:
        self.robot = robot
        self.given = robot.design.scores

    def dice(self, score: str) -> ScoreDiceRow:
        robot = self.robot
        return UNNAMED if robot.takes_pc_steps else npc_dice(robot.type, score, robot.size_row)

    @rule(_CITATION, "PS", rulings=_RULINGS)
    def ps(self) -> int:
        return average(self.dice("ps")) if self.given.ps is UNSET else self.given.ps

    @rule(_CITATION, "MS", rulings=_RULINGS)
    def ms(self) -> int:
        return average(self.dice("ms")) if self.given.ms is UNSET else self.given.ms

    @rule(_CITATION, "PR", rulings=(*_RULINGS, "program_rating"))
    def pr(self) -> int:
        return average(self.dice("pr")) if self.given.pr is UNSET else self.given.pr

    @rule(_CITATION, "DX", rulings=_RULINGS)
    def dx(self) -> int:
        return average(self.dice("dx")) if self.given.dx is UNSET else self.given.dx

    @rule(_CITATION, "CH", rulings=_RULINGS)
    def ch(self) -> int:
        return average(self.dice("ch")) if self.given.ch is UNSET else self.given.ch

    @rule("NPCbot step 4, PCbot step 1", "CN", rulings=("hit_dice", "base_character"))
    def cn(self) -> int:
        if not self.robot.takes_pc_steps:
            return self.robot.hit_dice
        return average(self.dice("cn")) if self.given.cn is UNSET else self.given.cn
