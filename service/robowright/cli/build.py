"""`robowright build`."""

from typing import BinaryIO

import click

from robowright import rulesets
from robowright.exports import exports_of
from robowright.wire.codec import decode, encode


@click.command()
@click.argument("ruleset")
@click.argument("file", type=click.File("rb"))
@click.option("--format", default="json")
@click.option("--explain", is_flag=True)
def build(ruleset: str, file: BinaryIO, format: str, explain: bool) -> None:
    """Build a design."""
    found = rulesets.load(ruleset, "v1")
    result = found.builder.build(decode(file.read(), found.builder.design), explained=explain)
    click.echo(encode(result) if format == "json" else exports_of(found)[format].write(result))
    raise SystemExit(not result.legal)
