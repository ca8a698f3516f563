"""Checkers: its rules, and the judge problem."""

from .puzzle import Puzzle, Result

__all__ = ["Puzzle", "Result"]
