"""Filling in a sheet: each field takes the value of the rule with its name."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any

from msgspec import UNSET
from msgspec.inspect import FloatType

from robowright.engine.ledger import Ledger, Tally
from robowright.engine.numbers import shown
from robowright.engine.shapes import Shape, fields_of

Convert = Callable[[Any], Any]


@cache
def filler(record: Any) -> Convert:
    """The function that makes a `record` from any object with attributes of the same names."""
    fields = fields_of(record)
    # The spare name makes `attrgetter` give a tuple even for a record of one field.
    read = attrgetter(*(field.name for field in fields), "__class__")
    conversions = [
        (index, convert) for index, f in enumerate(fields) if (convert := _converter(f.shape))
    ]

    def fill(source: Any) -> Any:
        if type(source) is record:
            return source
        *values, _ = read(source)
        for index, convert in conversions:
            if (value := values[index]) is not None and value is not UNSET:
                values[index] = convert(value)
        return record(*values)

    return fill


def _converter(shape: Shape) -> Convert | None:
    if isinstance(shape.kind, FloatType):
        return shown
    if shape.record is Ledger:
        return Tally.ledger
    if shape.record:
        return filler(shape.record)
    if shape.item and (convert := _converter(shape.item)):
        return lambda items: [convert(item) for item in items]
    return None
