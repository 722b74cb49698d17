"""Ids, labels and lists as people read and type them."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

_SEPARATORS = re.compile(r"[\s_-]+")
_LONGEST_COMPARED = 60


def as_id(text: str) -> str:
    """`Neural Net`, `neural-net` and ` NEURAL_NET ` are all `neural_net`."""
    return _SEPARATORS.sub("_", text.strip().lower())


def as_label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def mid_sentence(label: str) -> str:
    """Lower the first letter, unless it starts an abbreviation such as DX."""
    return label[:1].lower() + label[1:] if label[1:2].islower() else label


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *others, last = [*words] or ["none"]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def nearest(word: str, known: Iterable[str]) -> str | None:
    matches = get_close_matches(as_id(word[:_LONGEST_COMPARED]), list(known), n=1, cutoff=0)
    return matches[0] if matches else None
