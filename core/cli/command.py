"""The description of a subcommand. Each file of commands lists its own in `COMMANDS`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple


class Command(NamedTuple):
    name: str
    summary: str
    """The line that describes the command in `--help`."""
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], int]
    """The function that carries out the command, and returns the exit status."""
