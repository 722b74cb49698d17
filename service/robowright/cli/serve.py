"""`robowright serve`."""

from dataclasses import replace
from typing import Any

import click

from robowright.settings import Settings


@click.command()
@click.option("--host", help="The address to listen on. Loopback unless given.")
@click.option("--port", type=click.IntRange(0, 65535), help="The port. 8000 unless given.")
@click.option("--workers", type=click.IntRange(1), help="The number of worker processes.")
def serve(**flags: Any) -> None:
    """Run the service."""
    from robowright.server import Server  # noqa: PLC0415 - the other commands need no gunicorn

    given = {name: value for name, value in flags.items() if value is not None}
    Server(replace(Settings.from_environment(), **given)).run()
