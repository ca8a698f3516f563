"""Plain searches for the judges' jug problems, written from their statements alone.

Each takes options that plant a typical mistake. With none, it is right.
"""

from collections import deque
from heapq import heappop, heappush
from itertools import permutations

POTS = "FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"
JUGS = "fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"


def tap_moves(a, b, x, y):
    right = min(x, b - y)
    left = min(y, a - x)
    return [(a, y), (x, b), (0, y), (x, 0), (x - right, y + right), (x + left, y - left)]


def tap_search(a, b, without=(), stack=False):
    """Map each state to its depth, the state before it and the number of the move between."""
    found = {(0, 0): (0, None, None)}
    frontier = deque(found)
    while frontier:
        state = frontier.pop() if stack else frontier.popleft()
        for move, after in enumerate(tap_moves(a, b, *state)):
            if after not in found and move not in without:
                found[after] = found[state][0] + 1, state, move
                frontier.append(after)
    return found


def tap_way(a, b, is_goal, **mistakes):
    found = tap_search(a, b, **mistakes)
    state = next(filter(is_goal, found), None)
    if state is None:
        return None
    moves = []
    while state != (0, 0):
        _, state, move = found[state]
        moves.append(move)
    return moves[::-1]


def pour1(a, b, c, jugs=(0, 1), **mistakes):
    way = tap_way(a, b, lambda state: any(state[jug] == c for jug in jugs), **mistakes)
    return "-1" if way is None else str(len(way))


def poj3414(a, b, c, jugs=(0, 1), **mistakes):
    way = tap_way(a, b, lambda state: any(state[jug] == c for jug in jugs), **mistakes)
    return "impossible" if way is None else "\n".join([str(len(way)), *(POTS[m] for m in way)])


def uva571(a, b, n, jugs=(1,), **mistakes):
    way = tap_way(a, b, lambda state: any(state[jug] == n for jug in jugs), **mistakes)
    return "\n".join([*(JUGS[move] for move in way or []), "success"])


def boj14867(a, b, c, d, **mistakes):
    found = tap_search(a, b, **mistakes)
    return str(found[c, d][0]) if (c, d) in found else "-1"


def pails(x, y, k, m, **mistakes):
    found = tap_search(x, y, **mistakes)
    return str(min(abs(m - sum(state)) for state, (depth, *_) in found.items() if depth <= k))


def three_jug_search(sizes, without=(), by_pours=False):
    """List each state with the water poured on the way to it, in the order of the search."""
    start = 0, 0, sizes[2]
    best = {start: 0}
    frontier = [(0, 0, start)]
    taken = {}
    while frontier:
        cost, water, state = heappop(frontier)
        if state in taken:
            continue
        taken[state] = water
        for i, j in permutations(range(3), 2):
            amount = min(state[i], sizes[j] - state[j])
            after = tuple(v - amount * (k == i) + amount * (k == j) for k, v in enumerate(state))
            new_cost = cost + (1 if by_pours else amount)
            is_better = after not in best or new_cost < best[after]
            if is_better and (i, j) not in without:
                best[after] = new_cost
                heappush(frontier, (new_cost, water + amount, after))
    return taken


def uva10603(a, b, c, d, jugs=(0, 1, 2), **mistakes):
    found = three_jug_search((a, b, c), **mistakes)
    for target in range(d, -1, -1):
        for state, water in found.items():
            if any(state[jug] == target for jug in jugs):
                return f"{water} {target}"
    return ""


def milk3(a, b, c, empty=0, least=0, **mistakes):
    found = three_jug_search((a, b, c), **mistakes)
    amounts = {state[2] for state in found if state[empty] == 0 and state[2] >= least}
    return " ".join(map(str, sorted(amounts)))


boj2251 = milk3
