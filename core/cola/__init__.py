"""Pouring puzzles: their rules, and the judge problem among them."""

from .puzzle import Puzzle, Result

__all__ = ["Puzzle", "Result"]
