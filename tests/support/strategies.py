"""Random puzzles for the property tests."""

from hypothesis import strategies as st

import reference


@st.composite
def pouring(draw):
    """Keyword arguments that suit both the product and the reference."""
    capacities = tuple(draw(st.lists(st.integers(1, 9), min_size=2, max_size=4)))
    tap = draw(st.booleans()) and len(capacities) < 4
    amounts = st.tuples(*(st.sampled_from(["*", *map(str, range(c + 2))]) for c in capacities))
    goals = [
        amounts.map(",".join),
        *(st.integers(0, 14).map(f"{a}={{}}".format) for a in ("any", "total")),
    ]
    if not tap:
        goals.append(st.integers(1, len(capacities)).map("shares={}".format))
    start = draw(st.tuples(*(st.integers(0, capacity) for capacity in capacities)))
    return {"capacities": capacities, "start": start, "tap": tap, "goal": draw(st.one_of(goals))}


@st.composite
def boards(draw, pieces=(1, 5), steps=7):
    start = draw(
        st.frozensets(st.sampled_from(reference.SQUARES), min_size=pieces[0], max_size=pieces[1])
    )
    return start, reference.wander(
        start, draw(st.integers(0, steps)), draw(st.randoms(use_true_random=True))
    )
