"""A stat block in CommonMark, with GitHub's tables."""

import re

from robowright.engine.stat_block import Section
from robowright.exports.page import Page

# `[20]` is plain text in Markdown, and games are full of it; any other bracket is escaped.
_MARKUP = re.compile(r"\[-?[\d,.]+\](?![(\[:])|([\\`*_\[\]<>|#~&$@]|:(?=//)|(?<=www)\.)")
_LIST_MARKER = re.compile(r"^(\d*)([-+=.)])")
_GRID_COLUMNS = 6


def write(page: Page) -> str:
    blocks = [f"# {_escaped(page.title)}", _paragraph(page.subtitle)]
    if page.violations:
        blocks.append("\n".join(f"> {line}".rstrip() for line in _section(page.violations)))
    blocks += ["\n".join(_section(section)) for section in page.sections]
    return "\n\n".join([*blocks, f"*{_escaped(page.footer)}*"]) + "\n"


def _section(section: Section) -> list[str]:
    stats = [(_escaped(label), _escaped(text)) for label, text in section.stats]
    lines = [f"## {_escaped(section.heading)}"]
    if section.layout == "lines":
        return [*lines, "", *(f"- **{label}:** {text}" for label, text in stats)]
    for start in range(0, len(stats), _GRID_COLUMNS):
        labels, texts = zip(*stats[start : start + _GRID_COLUMNS], strict=True)
        rows = (labels, [":-:"] * len(labels), texts)
        lines += ["", *(f"| {' | '.join(row)} |" for row in rows)]
    return lines


def _paragraph(text: str) -> str:
    return _LIST_MARKER.sub(r"\1\\\2", _escaped(text))


def _escaped(text: str) -> str:
    return _MARKUP.sub(lambda match: f"\\{match[1]}" if match[1] else match[0], text)
