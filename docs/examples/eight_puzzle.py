"""The 8-puzzle

Slide the tiles into order. This start is the one in chapter 3 of Russell and Norvig's
Artificial Intelligence: A Modern Approach, and its shortest solution has 26 moves.
"""

# A state lists the squares row by row, with _ for the blank.
start = "7245_6831"
GOAL = "_12345678"

BLANK_MOVES = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


def place(tile, state):
    """Return the tile's row and column."""
    return divmod(state.index(tile), 3)


def successors(state):
    row, column = place("_", state)
    for action, (down, right) in BLANK_MOVES.items():
        if 0 <= row + down < 3 and 0 <= column + right < 3:
            squares = list(state)
            blank = 3 * row + column
            tile = blank + 3 * down + right
            squares[blank], squares[tile] = squares[tile], squares[blank]
            yield action, "".join(squares)


def is_goal(state):
    return state == GOAL


def heuristic(state):
    """Add up each tile's Manhattan distance from home. A move lowers this by at most 1."""
    total = 0
    for tile in "12345678":
        row, column = place(tile, state)
        goal_row, goal_column = place(tile, GOAL)
        total += abs(row - goal_row) + abs(column - goal_column)
    return total


def label(state):
    return f"{state[:3]} {state[3:6]} {state[6:]}"
