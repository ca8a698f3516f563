"""Icon, translations, built-in puzzles and the checkers suite."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable


def folder() -> "Traversable":
    from importlib.resources import files  # slow to import, and a plain launch needs none

    return files(__name__)
