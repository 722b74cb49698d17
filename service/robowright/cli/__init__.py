"""The `robowright` command."""

import click

from robowright import __version__
from robowright.cli.build import build
from robowright.cli.serve import serve


@click.group(commands=[serve, build], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """Design robots for tabletop role-playing games."""
