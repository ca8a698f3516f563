"""Icons, fonts, the style sheet, translations, built-in puzzles and the checkers suite."""

from pathlib import Path

FOLDER = Path(__file__).parent
