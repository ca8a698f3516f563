"""From Arad to Bucharest

The distances are from the western part of the map of Romania in chapter 3 of Russell and Norvig's
Artificial Intelligence: A Modern Approach. The route with the fewest roads is 450 long, and the
shortest is 418.
"""

ROADS = [
    ("Arad", "Sibiu", 140),
    ("Arad", "Timisoara", 118),
    ("Arad", "Zerind", 75),
    ("Bucharest", "Fagaras", 211),
    ("Bucharest", "Pitesti", 101),
    ("Craiova", "Drobeta", 120),
    ("Craiova", "Pitesti", 138),
    ("Craiova", "Rimnicu Vilcea", 146),
    ("Drobeta", "Mehadia", 75),
    ("Fagaras", "Sibiu", 99),
    ("Lugoj", "Mehadia", 70),
    ("Lugoj", "Timisoara", 111),
    ("Oradea", "Sibiu", 151),
    ("Oradea", "Zerind", 71),
    ("Pitesti", "Rimnicu Vilcea", 97),
    ("Rimnicu Vilcea", "Sibiu", 80),
]

STRAIGHT_LINE_TO_BUCHAREST = {
    "Arad": 366,
    "Bucharest": 0,
    "Craiova": 160,
    "Drobeta": 242,
    "Fagaras": 176,
    "Lugoj": 244,
    "Mehadia": 241,
    "Oradea": 380,
    "Pitesti": 100,
    "Rimnicu Vilcea": 193,
    "Sibiu": 253,
    "Timisoara": 329,
    "Zerind": 374,
}

start = "Arad"


def successors(city):
    for one_end, other_end, distance in ROADS:
        if city == one_end:
            yield f"drive {distance}", other_end, distance
        elif city == other_end:
            yield f"drive {distance}", one_end, distance


def is_goal(city):
    return city == "Bucharest"


def heuristic(city):
    """No road is shorter than a straight line, so this never overestimates."""
    return STRAIGHT_LINE_TO_BUCHAREST[city]
