"""Declaring data once. The validator, the spec, the catalog and the clients follow from this."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Annotated

from msgspec import UNSET, Meta, Struct
from msgspec import UnsetType as Unset
from msgspec.inspect import FloatType
from msgspec.structs import force_setattr

from robowright.engine.limits import MAX_NAME_LENGTH, MAX_NOTE_LENGTH
from robowright.engine.numbers import tidy
from robowright.engine.shapes import fields_of

__all__ = [
    "UNSET",
    "Input",
    "Name",
    "Note",
    "Record",
    "RobotDesign",
    "Unset",
    "about",
    "at_most",
    "between",
    "options",
    "suggestions",
]


def about(description: str, *, label: str | None = None, group: str | None = None) -> Meta:
    """Describe a field. `label` is the book's name for it, and `group` the heading it is under."""
    return Meta(extra={"description": description, "label": label, "group": group})


def between(low: float, high: float) -> Meta:
    return Meta(ge=low, le=high)


def at_most(length: int, *, at_least: int | None = None) -> Meta:
    """Bound the length of a list or a text."""
    return Meta(min_length=at_least, max_length=length)


def options(name: str, labels: Mapping[str, str] | None = None) -> Meta:
    """Name a set of options: those of the `Literal` that this annotates, or the ids in `labels`."""
    extra = {"options_name": name, "options": dict(labels or {})}
    if labels is None:
        return Meta(extra=extra)
    return Meta(extra=extra, pattern=rf"\A(?:{'|'.join(map(re.escape, labels))})\Z")


def suggestions(labels: Mapping[str, str]) -> Meta:
    """Offer ids for a text that takes others too, such as the rows of a request's own table."""
    return Meta(extra={"suggestions": dict(labels)})


Name = Annotated[str, at_most(MAX_NAME_LENGTH)]
Note = Annotated[str, at_most(MAX_NOTE_LENGTH)]


class Record(Struct, frozen=True, gc=False):
    """Data that the service gives out."""


class Input(Record, frozen=True, forbid_unknown_fields=True):
    """Data that a request carries. It takes no `null`: a field that may be absent is `| Unset`."""

    def __post_init__(self) -> None:
        for name in _float_fields(type(self)):
            if isinstance(number := getattr(self, name), float):
                force_setattr(self, name, tidy(number))


@cache
def _float_fields(record: type) -> tuple[str, ...]:
    return tuple(f.name for f in fields_of(record) if isinstance(f.shape.kind, FloatType))


class RobotDesign(Input, frozen=True):
    """What the designs of every ruleset have in common."""

    name: Annotated[Name, about("What the robot is called.")] = "Unnamed robot"
