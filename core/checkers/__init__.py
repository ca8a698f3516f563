"""Checkers: identical pieces that step and jump."""

from ..result import Result
from .puzzle import Puzzle

__all__ = ["Puzzle", "Result"]
