"""Icon, translations, built-in puzzles and the checkers suite."""
