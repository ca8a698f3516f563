"""The stated limits. Input past any of them is refused at once."""

MOST_VESSELS = 6
MOST_ML = 1_000_000
MOST_ML_BY_FORMULA = 10**18
MOST_PIECES = 6
MOST_MOVE_LIMIT = 999
MOST_INPUT_MB = 64

JUDGE_ML = 100
JUDGE_PIECES = 4
JUDGE_MOVES = 8

POURING_BUDGET = 2_500_000
"""States. S = N + M never has more than 2 S."""
LAYERED_BUDGET = 30_000_000
"""States of a pouring search in NumPy. They and their hash table take under 1 GB."""
CHECKERS_BUDGET = 130_000_000
"""Positions of 8 bytes, working copies included, which leaves room for the rest in 1.5 GB."""
TEXTBOOK_BUDGET = 700_000
"""States seen by a textbook search, which is enough for all 635,376 positions of four pieces."""
MOST_STATE_BYTES = 256 << 20
"""What those states may take together. Only a user's own problem has such large ones."""
MOST_TRACED = 10_000
"""States taken in a search whose every step is recorded."""

CHECK_SECONDS = 30
CHECK_MEGABYTES = 1024
MOST_OWN_CASES = 100_000
SOURCE_SUFFIXES = ".c", ".cc", ".cpp", ".cxx", ".c++", ".java", ".py"
"""The files that `check` builds."""
MOST_EXERCISES = 100
