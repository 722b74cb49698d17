"""A design's figures, by the NPCbot steps or, for a borg that a player runs, the PCbot steps."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from robowright.engine.calculation import RobotCalculation, derived, rule
from robowright.engine.ledger import Tally
from robowright.engine.numbers import Number, exact
from robowright.engine.records import UNSET
from robowright.rulesets.gamma_world.v1 import frame_tables, part_tables, tables
from robowright.rulesets.gamma_world.v1.description import described
from robowright.rulesets.gamma_world.v1.design import Design, Drive, Limb
from robowright.rulesets.gamma_world.v1.profiles import PROFILES
from robowright.rulesets.gamma_world.v1.rows import (
    ArmorRow,
    CountedRow,
    EntryRow,
    EntryTable,
    LocomotionRow,
    PartRow,
    ProfileRow,
    SensorRow,
    SizeRow,
    TypeRow,
    WeaponRow,
)
from robowright.rulesets.gamma_world.v1.scores import Scored
from robowright.rulesets.gamma_world.v1.sheet import Attack, Feature, Movement, PartSet, Standing
from robowright.rulesets.gamma_world.v1.tables import HIT_DIE, MAX_PC_ADDITIONS

Counted = TypeVar("Counted", bound=CountedRow)


def _features(rows: Iterable[EntryRow]) -> list[Feature]:
    return [Feature(row.label, row.effect) for row in rows]


def _in_words(table: EntryTable[EntryRow], names: Iterable[str]) -> list[Feature]:
    """What isn't in the table is the GM's own words."""
    return [
        Feature(row.label, row.effect) if (row := table.find(name)) else Feature(name)
        for name in names
    ]


def _sets(table: EntryTable[Counted], parts: Iterable[Drive | Limb]) -> list[tuple[Counted, int]]:
    return [(row, part.count or row.count) for part in parts for row in table.entries([part.id])]


class Robot(RobotCalculation[Design]):
    def __init__(self, design: Design) -> None:
        super().__init__(design)
        self.kind, self.type, self.size = design.kind, design.type, design.size
        self.purpose = design.purpose
        self.is_borg = design.type in tables.BORGS
        self.takes_pc_steps = self.is_borg and design.kind == "pc"
        self.talents, self.others_met = design.talents, design.others_met

    @derived
    def profile(self) -> ProfileRow:
        return self.house(PROFILES)[self.purpose]

    @derived
    def role(self) -> str:
        return self.profile.role

    @derived
    def size_row(self) -> SizeRow:
        return self.house(frame_tables.SIZES)[self.size]

    @derived
    def type_row(self) -> TypeRow:
        return self.house(frame_tables.ROBOT_TYPES)[self.type]

    @derived
    def bonuses(self) -> str:
        return self.type_row.bonuses

    @derived
    def penalties(self) -> str:
        return self.type_row.penalties

    @rule("NPCbot step 1", unit="m")
    def height_m(self) -> Number:
        return exact(self.size_row.height_m)

    @derived
    def controls(self) -> list[str]:
        return [row.label for row in tables.CONTROLS.rows if row.id in self.design.controls]

    @derived
    def scores(self) -> Scored:
        return Scored(self)

    @rule("NPCbot step 4", rulings=("hit_dice",))
    def built_to_last(self) -> bool:
        if self.takes_pc_steps:
            return False
        if self.design.built_to_last is UNSET:
            return self.purpose in tables.LASTING_PURPOSES
        return self.design.built_to_last

    @rule("NPCbot step 4, PCbot step 1", "Hit Dice", rulings=("hit_dice", "base_character"))
    def hit_dice(self) -> int:
        if self.takes_pc_steps:
            return self.scores.cn
        return self.scores.ps if self.built_to_last else max(1, self.scores.ps // 2)

    @rule("NPCbot step 4", rulings=("hit_die",))
    def hit_points(self) -> int:
        if self.design.hit_points is UNSET:
            return self.hit_dice * (1 + HIT_DIE) // 2
        return self.design.hit_points

    @derived
    def drive_sets(self) -> list[tuple[LocomotionRow, int]]:
        return _sets(self.house(part_tables.LOCOMOTION), self.design.locomotion)

    @rule("NPCbot step 5, PCbot step 2", rulings=("missing_tables",))
    def locomotion(self) -> list[Movement]:
        return [Movement(r.label, r.effect, count=n, speed_m=r.speed_m) for r, n in self.drive_sets]

    @derived
    def armor_rows(self) -> list[ArmorRow]:
        return self.house(part_tables.ARMOR).entries([self.design.armor])

    @derived
    def armor_type(self) -> Feature | None:
        return next(iter(_features(self.armor_rows)), None)

    @rule("NPCbot step 6, PCbot step 3", rulings=("missing_tables",))
    def armor(self) -> int:
        modifier = sum(row.modifier for row in self.armor_rows)
        return max(0, self.type_row.base_armor + modifier)

    @rule("NPCbot step 7, PCbot step 4", rulings=("broadcast_power",))
    def broadcast_power(self) -> bool:
        if self.design.broadcast_power is UNSET:
            return not self.takes_pc_steps
        return self.design.broadcast_power

    @derived
    def power_sources(self) -> list[Feature]:
        return _features(self.house(part_tables.POWER_SOURCES).entries(self.design.power_sources))

    @derived
    def limb_sets(self) -> list[tuple[CountedRow, int]]:
        return _sets(self.house(part_tables.LIMBS), self.design.limbs)

    @rule("NPCbot step 8, PCbot step 5", rulings=("missing_tables",))
    def limbs(self) -> list[PartSet]:
        return [PartSet(row.label, row.effect, count=count) for row, count in self.limb_sets]

    @derived
    def sensors(self) -> list[str]:
        return [
            c for c in tables.SENSOR_CODES if c == tables.BASIC_SENSOR or c in self.design.sensors
        ]

    @derived
    def sensor_rows(self) -> list[SensorRow]:
        """A code that a replacement table never rolls can still be picked."""
        in_force = self.house(part_tables.SENSORS)
        return [
            row
            for code in self.sensors[1:]
            for row in in_force.entries([code]) or part_tables.SENSORS.entries([code])
        ]

    @derived
    def senses(self) -> list[Feature]:
        return _features(self.sensor_rows)

    @derived
    def weapon_rows(self) -> list[WeaponRow]:
        return self.house(part_tables.WEAPONS).entries(self.design.weapons)

    @rule("NPCbot step 10, PCbot step 7", rulings=("missing_tables",))
    def weapons(self) -> list[Attack]:
        return [
            Attack(row.label, row.effect, damage=row.damage, range_m=row.range_m)
            for row in self.weapon_rows
        ]

    @derived
    def enhancement_rows(self) -> list[PartRow]:
        return self.house(part_tables.ENHANCEMENTS).entries(self.design.enhancements)

    @derived
    def enhancements(self) -> list[Feature]:
        return _features(self.enhancement_rows)

    def _body_parts(self) -> Iterator[PartRow]:
        yield from (row for row, _ in self.drive_sets)
        yield from self.armor_rows
        yield from (row for row, _ in self.limb_sets)
        yield from (*self.sensor_rows, *self.weapon_rows, *self.enhancement_rows)

    @rule("PCbot steps 2 to 8", "Share of its parts", unit="%", rulings=("bionic_share",))
    def share_of_parts(self) -> Tally:
        return Tally([(row.label, row.bionic_percent) for row in self._body_parts()])

    @rule("Before PCbot step 1", "Bionic share", unit="%", rulings=("bionic_share",))
    def bionic_percent(self) -> int | None:
        if self.is_borg and self.design.bionic_percent is not UNSET:
            return self.design.bionic_percent
        return min(100, int(self.share_of_parts.total)) if self.takes_pc_steps else None

    @rule("PCbot step 9", rulings=("pc_additions",))
    def bionic_parts(self) -> int | None:
        if not self.takes_pc_steps:
            return None
        body_parts = self.share_of_parts.entries
        return len(body_parts) + len(self.power_sources)

    @rule("PCbot step 9", rulings=("pc_additions",))
    def additions_allowed(self) -> int | None:
        if self.bionic_parts is None:
            return None
        base = tables.ALLOWANCES[self.type].least_additions
        return min(MAX_PC_ADDITIONS, base + max(0, self.bionic_parts - 3))

    @derived
    def additions(self) -> list[Feature]:
        return _features(self.house(part_tables.ADDITIONS).entries(self.design.additions))

    @derived
    def number_encountered(self) -> str:
        least, most = self.design.number_encountered.least, self.design.number_encountered.most
        return str(least) if least == most else f"{least}-{most}"

    @derived
    def program_limits(self) -> list[Feature]:
        return _in_words(self.house(frame_tables.PROGRAM_LIMITS), self.design.program_limits)

    @derived
    def traits(self) -> list[Feature]:
        return _in_words(self.house(frame_tables.TRAITS), self.design.traits)

    @derived
    def description(self) -> str:
        return self.design.description or described(self)

    @derived
    def mode(self) -> str:
        return self.design.mode or ("wild" if self.kind == "pc" else "programmed")

    @derived
    def mode_effect(self) -> str:
        rows = self.house(frame_tables.MODES).rows
        return next((row.effect for row in rows if row.mode == self.mode), "")

    @derived
    def standing(self) -> Standing | None:
        if self.kind == "npc":
            return None
        return self._borg_standing() if self.is_borg else self._rogue_standing()

    def _rogue_standing(self) -> Standing:
        gains_ranks = self.type == "intelligent"
        return Standing(rogue=True, property=True, remembers_past=False, gains_ranks=gains_ranks)

    def _borg_standing(self) -> Standing:
        character = self.design.character
        kept: list[str] = []
        dropped: list[str] = []
        for mutation in character.physical_mutations:
            survives = mutation.simple_body_change and len(kept) < tables.MAX_MUTATIONS
            (kept if survives else dropped).append(mutation.name)
        body_changes = self.house(frame_tables.BODY_CHANGES)
        return Standing(
            rogue=False,
            property=False,
            remembers_past=True,
            gains_ranks=True,
            tech_level="III",
            physical_mutations=tuple(_in_words(body_changes, kept)),
            dropped_mutations=tuple(feature.label for feature in _in_words(body_changes, dropped)),
            mental_mutations=character.mental_mutations,
        )
