"""Finding room for the components that a design doesn't place itself."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from robowright.engine.numbers import fits, round_down

Space = dict[str, Decimal]
Placement = tuple["Piece", str, int]
"""A piece, a location, and how many of the piece go there."""


class Piece(NamedTuple):
    label: str
    volume: Decimal
    places: tuple[str, ...]
    """Where it may go, the traditional place first."""
    quantity: int = 1


def pack(parts: Sequence[Piece], cells: Sequence[Piece], free: Space) -> list[Placement]:
    """Place everything so that it fits, if that can be done at all."""
    cells = sorted(cells, key=lambda cell: -cell.volume)
    placed, everything_fits = _first_fit([*parts, *cells], dict(free))
    return placed if everything_fits else _search(parts, cells, free) or placed


def _first_fit(pieces: Sequence[Piece], free: Space) -> tuple[list[Placement], bool]:
    """What fits nowhere goes where there is most room."""
    placed, everything_fits = [], True
    for piece in pieces:
        left = piece.quantity
        for place in piece.places:
            if fits(piece.volume * left, free[place]):
                count = left
            elif left == 1 or (count := round_down(free[place] / piece.volume)) <= 0:
                continue
            placed.append((piece, place, count))
            free[place] -= piece.volume * count
            if not (left := left - count):
                break
        else:
            place = max(piece.places, key=free.__getitem__)
            placed.append((piece, place, left))
            free[place] -= piece.volume * left
            everything_fits = False
    return placed, everything_fits


def _search(parts: Sequence[Piece], cells: Sequence[Piece], free: Space) -> list[Placement] | None:
    """Try the few parts everywhere.

    Each size of cell divides the next, so largest first packs cells perfectly into any space.
    """
    cell_places, cells_fit = _first_fit(cells, dict(free))
    if not cells_fit or not all(any(fits(p.volume, free[at]) for at in p.places) for p in parts):
        return None
    if not parts:
        return cell_places
    if not fits(
        sum(p.volume * p.quantity for p in (*parts, *cells)), sum(v for v in free.values() if v > 0)
    ):
        return None
    part, *others = parts
    rooms_tried = set()  # To the pieces that follow, two places with the same room are alike.
    for place in part.places:
        if free[place] not in rooms_tried and fits(part.volume, free[place]):
            rooms_tried.add(free[place])
            rest = _search(others, cells, free | {place: free[place] - part.volume})
            if rest is not None:
                return [(part, place, 1), *rest]
    return None
