"""Pouring puzzles: the cola problem and its family."""

from ..result import Result
from .puzzle import Puzzle

__all__ = ["Puzzle", "Result"]
