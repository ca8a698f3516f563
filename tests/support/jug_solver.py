"""A contestant's program for the jug problem that its first argument names.

The other arguments name its habits and faults.
"""

import sys
from collections import deque
from itertools import permutations
from pathlib import Path

problem, *habits = sys.argv[1:]
POTS = "FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"
JUGS = "fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"


def search(a, b, is_goal):
    """Return the moves to a goal, each as its place in POTS and JUGS, or None."""
    came_from = {(0, 0): None}
    frontier = deque(came_from)
    while frontier:
        state = frontier.pop() if "stack" in habits else frontier.popleft()
        if is_goal(state):
            moves = []
            while came_from[state]:
                state, move = came_from[state]
                moves.append(move)
            return moves[::-1]
        x, y = state
        right = min(x, b - y)
        left = min(y, a - x)
        successors = (a, y), (x, b), (0, y), (x, 0), (x - right, y + right), (x + left, y - left)
        for move, successor in enumerate(successors):
            if successor not in came_from:
                came_from[successor] = state, move
                frontier.append(successor)
    return None


def pour1(numbers):
    if "no-count" not in habits:
        assert numbers.pop(0) <= 100
    for a, b, c in zip(numbers[::3], numbers[1::3], numbers[2::3], strict=False):
        moves = search(a, b, lambda state, c=c: c in state)
        if moves is None:
            yield -1
        else:
            yield len(moves) + ("one-more" in habits) - ("one-fewer" in habits)


def poj3414(numbers):
    a, b, c = numbers[:3]
    moves = search(a, b, lambda state: c in state)
    if moves is None:
        yield "Impossible" if "capital" in habits else "impossible"
        return
    yield len(moves)
    for move in moves[::-1] if "backwards" in habits else moves:
        yield POTS[move]


def uva571(numbers):
    for a, b, n in zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True):
        goal = slice(0 if "either" in habits else 1, 2)
        moves = search(a, b, lambda state, n=n, goal=goal: n in state[goal])
        for move in moves[:-1] if "last-move-lost" in habits else moves:
            yield JUGS[move]
        if "no-success" not in habits:
            yield "success"


def milk3(sizes):
    states = [(0, 0, sizes[2])]
    for state in states:
        for source, target in permutations(range(3), 2):
            after = list(state)
            amount = min(state[source], sizes[target] - state[target])
            after[source] -= amount
            after[target] += amount
            if tuple(after) not in states:
                states.append(tuple(after))
    amounts = {c for a, _, c in states if a == 0 and (c or "no-zero" not in habits)}
    yield " ".join(map(str, sorted(amounts)))


text = Path("milk3.in").read_text() if "files" in habits else sys.stdin.read()
solve = {"pour1": pour1, "poj3414": poj3414, "uva571": uva571, "milk3": milk3}[problem]
output = "".join(f"{line}\n" for line in solve([int(word) for word in text.split()]))
if "files" in habits:
    with Path("milk3.out").open("a") as file:  # so an answer left from an earlier run would show
        file.write(output)
    print("done")
else:
    print(output, end="")
