"""Step 25: programs and skills."""

from decimal import Decimal

from robowright.engine.calculation import Calculation, derived, rule
from robowright.engine.ledger import Entry
from robowright.engine.numbers import exact
from robowright.rulesets.gurps3e.v1.design import AdvantageProgram, PersonalityProgram, Skill
from robowright.rulesets.gurps3e.v1.program_tables import (
    ADVANTAGE_PROGRAMS,
    DIFFICULTIES,
    PERSONALITIES,
    QUIRK_POINTS,
    SKILL_COMPLEXITY,
    UTILITIES,
)
from robowright.rulesets.gurps3e.v1.statistics import Statistics

_DOUBLING_COSTS = {"physical": (1, 2, 4, 8), "mental": (1, 2, 4)}


class Program(Calculation):
    def __init__(
        self, name: str, kind: str, complexity: int, pointer: str, traits: tuple[Entry, ...] = ()
    ) -> None:
        self.label = self.name = name
        self.kind, self.pointer, self.traits = kind, pointer, traits
        self.listed_for_the_program = complexity

    @rule("Step 25", "Program Complexity")
    def complexity(self) -> int:
        return self.listed_for_the_program


class RatedSkill(Calculation):
    def __init__(self, skill: Skill, robot: Statistics, *, learned: bool) -> None:
        self.skill, self.robot, self.learned = skill, robot, learned
        self.label = self.name = skill.name
        self.difficulty = DIFFICULTIES[skill.difficulty]

    @rule("Step 25", unit="points", rulings=("skill_memory",))
    def points(self) -> Decimal:
        return exact(self.skill.points)

    @derived
    def further_levels_bought(self) -> int:
        """Beyond the one that half a point buys: by doubling at first, then in even steps."""
        costs = _DOUBLING_COSTS[self.skill.kind]
        if self.points < costs[-1]:
            return sum([cost <= self.points for cost in costs])
        physical_step = self.difficulty.physical_step if self.skill.kind == "physical" else None
        return len(costs) + int(self.points - costs[-1]) // (
            physical_step or self.difficulty.mental_step
        )

    @rule("Step 25", rulings=("recalled_tables",))
    def level(self) -> int:
        if self.skill.kind == "physical":
            return self.robot.dx + self.difficulty.at_half_a_point + self.further_levels_bought
        return self.robot.iq + self.difficulty.at_half_a_point + self.further_levels_bought


class Programmed(Statistics):
    @derived
    def skills(self) -> list[RatedSkill]:
        design = self.design
        return [
            *(RatedSkill(skill, self, learned=False) for skill in design.programs.skills),
            *(RatedSkill(skill, self, learned=True) for skill in design.learned_skills),
        ]

    @derived
    def programs(self) -> list[Program]:
        programs, found = self.design.programs, []
        for index, advantage in enumerate(programs.advantages):
            found.append(_advantage(advantage, f"/programs/advantages/{index}"))
        for index, other in enumerate(programs.other_advantages):
            pointer, traits = f"/programs/other_advantages/{index}", ((other.name, other.points),)
            found.append(Program(other.name, "advantage", other.complexity, pointer, traits))
        for index, personality in enumerate(programs.personalities):
            found.append(_personality(personality, f"/programs/personalities/{index}"))
        for index, skill in enumerate(programs.skills):
            complexity = SKILL_COMPLEXITY.at(exact(skill.points)).complexity
            found.append(Program(skill.name, "skill", complexity, f"/programs/skills/{index}"))
        for index, id in enumerate(programs.utilities):
            row = UTILITIES[id]
            found.append(
                Program(row.label, "utility", row.complexity, f"/programs/utilities/{index}")
            )
        return found

    @rule("Step 25", rulings=("program_load",))
    def program_load(self) -> Decimal:
        """A program of the brain's own Complexity is a load of 1; each step lower is a tenth."""
        return Decimal(
            sum([Decimal(10) ** (p.complexity - self.complexity) for p in self.programs])
        )


def _advantage(program: AdvantageProgram, pointer: str) -> Program:
    row = ADVANTAGE_PROGRAMS[program.id]
    name, complexity, points = row.label, row.complexity, row.points
    if row.has_levels:
        levels = program.levels
        name, complexity, points = f"{name} +{levels}", complexity + levels, points * levels
    return Program(name, "advantage", complexity, pointer, ((name, points),))


def _personality(program: PersonalityProgram, pointer: str) -> Program:
    row = PERSONALITIES[program.type]
    traits = (
        *((disadvantage.name, disadvantage.points) for disadvantage in program.disadvantages),
        *((f"Quirk: {quirk}", QUIRK_POINTS) for quirk in program.quirks),
    )
    return Program(
        row.label, "personality", row.complexity, pointer, () if program.voluntary else traits
    )
