"""The quiz's questions, each held against what the search really did."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pourjump.core import checkers, cola
from pourjump.core.search.table import ALGORITHMS, algorithms_for
from pourjump.core.teaching import mechanics
from pourjump.core.teaching.quiz import questions
from pourjump.core.teaching.recorder import record

from strategies import pouring

SAMPLE = checkers.Puzzle.parse("4 4 4 5 5 4 6 5", "2 4 3 3 3 6 4 6")
JUGS = cola.Puzzle((4, 3), tap=True, goal="2,*")
SEARCHES = [(puzzle, row) for puzzle in (SAMPLE, JUGS) for row in algorithms_for(puzzle)]


def right(question):
    return [str(choice.text) for choice in question.choices if choice.is_right]


@pytest.mark.parametrize(("puzzle", "algorithm"), SEARCHES, ids=[row.id for _, row in SEARCHES])
def test_every_search_has_eight_varied_questions_that_differ_on_a_second_try(puzzle, algorithm):
    trace, random = record(puzzle, algorithm, limit=150), Random(0)
    first, second = questions(trace, 0, random), questions(trace, 0, random)
    assert len(first) == len(second) == 8
    assert len({question.topic for question in first}) >= 4
    assert [q.prompt for q in first] != [q.prompt for q in second]


@given(pouring(), st.sampled_from(algorithms_for(JUGS)), st.integers(0, 99))
def test_the_right_answers_are_true_and_every_mistake_is_explained(rules, algorithm, seed):
    trace = record(cola.Puzzle(**rules), algorithm, limit=60)
    for question in questions(trace, 0, Random(seed)):
        prompt, (_, node, _, _) = str(question.prompt), trace.events[question.moment]
        taken = [trace.events[moment].node for moment in trace.takes if moment < question.moment]
        assert len({str(choice.text) for choice in question.choices}) == len(question.choices)
        if question.has_many_answers:
            assert all(choice.why for choice in question.choices)
            continue
        (answer,) = (choice for choice in question.choices if choice.is_right)
        assert all(answer.why or c.why for c in question.choices if c is not answer)
        if prompt.startswith("How deep"):
            assert right(question) == [str(len(node.path()) - 1)]
        elif prompt.endswith("expanded yet?"):
            has_happened = any(each.depth > node.depth for each in taken)
            assert right(question) == ["Yes" if has_happened else "No"]
        elif prompt.startswith("Which state is taken"):
            assert answer.node is trace.events[question.moment + 1].node
        elif prompt.startswith("If these"):
            ages = [n.made_at for n in trace.events[question.moment].frontiers[0].front]
            assert answer.node.made_at == (max(ages) if "stack" in prompt else min(ages))
        elif "guarantee" in prompt:
            assert (right(question) == ["Yes"]) == (algorithm.id in ("bfs", "bfs-early", "ids"))


@pytest.mark.parametrize("search", ["dfs-recursive", "ids"])
def test_the_place_of_a_choice_does_not_tell_which_state_is_entered(search):
    trace, random = record(cola.Puzzle((12, 7, 5)), ALGORITHMS[search], limit=150), Random(0)
    asked = filter(None, (mechanics.which_is_next(trace, take, random) for take in trace.takes))
    places_from_end = []
    for question in asked:
        is_right = [choice.is_right for choice in question.choices]
        places_from_end.append(is_right[::-1].index(True))
        if "listed in the order" in str(question.note):
            passed_over = question.choices[: is_right.index(True)]
            assert all("later" not in str(choice.why) for choice in passed_over)
    assert len(set(places_from_end)) >= 3


def test_the_two_way_question_states_its_tie_rule():
    trace = record(SAMPLE, ALGORITHMS["two-way"], limit=5)
    question = mechanics.which_is_next(trace, trace.takes[0], Random(0))
    (wrong,) = (choice for choice in question.choices if not choice.is_right)
    assert "equally long, the start’s goes first" in str(question.prompt)
    assert "or the start’s if they are equally long" in str(wrong.why)


def test_a_state_that_a_star_adds_again_counts_as_added():
    trace = record(
        checkers.Puzzle.parse("1 1 1 2 5 1", "8 8 2 7 6 3"), ALGORITHMS["astar"], limit=150
    )
    again = next(e.node for e in trace.events if e.node.earlier and not e.node.is_repeat)
    asked = [mechanics.which_are_added(trace, again.parent.left_at, Random(n)) for n in range(20)]
    assert "add to the queue?" in str(asked[0].prompt)
    assert any(again.name in text for question in asked for text in right(question))
