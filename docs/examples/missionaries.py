"""Missionaries and cannibals

Three of each must cross a river in a boat that holds one or two. Cannibals may never outnumber
the missionaries on a bank. The shortest solution has 11 crossings.
"""

# A state says what is on the near bank: missionaries, cannibals and boats.
start = (3, 3, 1)


def is_safe(missionaries, cannibals):
    return missionaries == 0 or missionaries >= cannibals


def successors(state):
    missionaries, cannibals, boats = state
    direction = "over" if boats else "back"
    change = -1 if boats else 1
    for crew in ("M", "MM", "C", "CC", "MC"):
        m = missionaries + change * crew.count("M")
        c = cannibals + change * crew.count("C")
        if 0 <= m <= 3 and 0 <= c <= 3 and is_safe(m, c) and is_safe(3 - m, 3 - c):
            yield f"{crew} {direction}", (m, c, boats + change)


def is_goal(state):
    return state == (0, 0, 0)


def label(state):
    missionaries, cannibals, boats = state
    bank = "near" if boats else "far"
    return f"{missionaries}M {cannibals}C {bank}"
