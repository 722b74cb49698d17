"""The finished robot: its advantages, disadvantages and point total."""

from robowright.engine.calculation import derived, rule
from robowright.engine.ledger import Entry, Tally
from robowright.rulesets.gurps3e.v1 import tables
from robowright.rulesets.gurps3e.v1.placement import Placed

_BRAIN_TRAITS = {
    mind: [(row.label, row.points) for row in tables.BRAIN_TRAITS.rows if mind not in row.not_for]
    for mind in tables.MINDS
}
_MECHANICAL_TRAITS = (
    ("High Pain Threshold", 10),
    ("Immunity to Disease", 10),
    ("No Natural Healing", -20),
)


class Robot(Placed):
    @derived
    def traits(self) -> list[Entry]:
        """Everything but skills that is worth points, in the order of the steps."""
        design = self.design
        looks = design.biomorphics.appearance
        is_oversized = self.volume_cf > tables.CONVENIENT_VOLUME_CF
        return [
            *_BRAIN_TRAITS[self.mind.id],
            (self.vision.disadvantage, self.vision.points),
            (self.hearing.disadvantage, self.hearing.points),
            (self.smell.disadvantage, self.smell.points),
            (self.jaw.label, self.jaw.points),
            ("Doesn't Breathe", 20 if design.cells else 0),
            ("Endurance", self.endurance_points),
            *(() if design.structure.biomechanical else _MECHANICAL_TRAITS),
            ("Armor", self.armor_points),
            ("Fur", tables.FUR_POINTS if design.biomorphics.fur else 0),
            *([(f"Appearance: {looks.name}", looks.points)] if looks else []),
            ("Inconvenient Size", tables.OVERSIZE_POINTS if is_oversized else 0),
            ("Strength", self.st_points),
            ("Dexterity", self.dx_points),
            ("Intelligence", self.iq_points),
            ("Health", self.ht_points + self.extra_hits_points),
            (self.sealing.label, self.sealing.points),
            ("Speed", self.speed_points),
            *(trait for program in self.programs for trait in program.traits),
        ]

    @rule("Steps 3 to 25", unit="points")
    def advantages(self) -> Tally:
        return Tally([trait for trait in self.traits if trait[1] > 0])

    @rule("Steps 3 to 25", unit="points")
    def disadvantages(self) -> Tally:
        return Tally([trait for trait in self.traits if trait[1] < 0])

    @rule("Step 25", "Skills", unit="points")
    def skill_points(self) -> Tally:
        return Tally([(skill.name, skill.points) for skill in self.skills])

    @rule("Steps 3 to 25", "Point total", unit="points")
    def points(self) -> Tally:
        return Tally(
            self.advantages.entries + self.disadvantages.entries + self.skill_points.entries
        )
