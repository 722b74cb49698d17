"""A stat block as one HTML file that needs nothing else and prints on a page."""

from html import escape
from importlib.resources import files

from robowright.engine.stat_block import Section
from robowright.exports.page import Page

STYLE = files(__package__).joinpath("stat_block.css").read_text(encoding="utf-8")


def write(page: Page) -> str:
    title = escape(page.title)
    violations = _section(page.violations, "violations") if page.violations else ""
    sections = "\n".join(_section(section, section.layout) for section in page.sections)
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{STYLE}</style>
</head>
<body>
<article class="robowright">
<header><h1>{title}</h1><p>{escape(page.subtitle)}</p></header>
{violations}{sections}
<footer>{escape(page.footer)}</footer>
</article>
</body>
</html>
"""


def _section(section: Section, kind: str) -> str:
    stats = "\n".join(
        f"<div><dt>{escape(label)}</dt> <dd>{escape(text)}</dd></div>"
        for label, text in section.stats
    )
    heading = escape(section.heading)
    return f'<section class="{kind}"><h2>{heading}</h2><dl>\n{stats}\n</dl></section>'
