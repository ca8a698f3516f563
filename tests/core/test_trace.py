from collections import deque

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pourjump.core import checkers, cola
from pourjump.core.search.textbook import Method
from pourjump.core.teaching import quiz
from pourjump.core.teaching.trace import QUEUE_SHOWN, Action, Trace

import reference
from strategies import boards, pouring

SAMPLE = checkers.Puzzle.parse("4 4 4 5 5 4 6 5", "2 4 3 3 3 6 4 6")


@given(pouring(), st.sampled_from([Method.BREADTH_FIRST, Method.DEPTH_FIRST]))
def test_the_queue_shown_is_a_real_deque_at_every_step(rules, method):
    trace, queue = Trace(cola.Puzzle(**rules), method), deque([rules["start"]])
    for step in range(len(trace)):
        state = trace.states[trace.nodes[step]]
        if trace.action(step) is Action.TAKE:
            assert queue.popleft() == state
        elif trace.action(step) is Action.NEW:
            (queue.append if method is Method.BREADTH_FIRST else queue.appendleft)(state)
        length, front = trace.queue(step)
        assert (length, [trace.states[n] for n in front]) == (len(queue), list(queue)[:QUEUE_SHOWN])
    assert (
        (trace.length is None)
        == (reference.fewest_pours(**rules) is None)
        == (trace.action(step) is Action.EMPTY)
    )


@settings(max_examples=30)
@given(boards(pieces=(1, 4), steps=5), st.sampled_from([Method.TWO_WAY, Method.A_STAR]))
def test_what_is_taken_is_the_front_of_the_queue_shown(pair, method):
    trace = Trace(checkers.Puzzle.parse(*map(reference.spelled, pair)), method)
    for step in trace.takes:
        node = trace.nodes[step]
        assert trace.queue(step - 1, trace.side[node])[1][0] == node
    assert trace.length == reference.fewest_hops(*pair) == trace.actions.count(Action.BACK)


def test_a_shorter_way_replaces_the_longer_in_the_queue():
    trace = Trace(checkers.Puzzle.parse("1 1 1 2 5 1", "8 8 2 7 6 3"), Method.A_STAR)
    step = trace.actions.index(Action.SHORTER)
    assert trace.queue(step)[0] == trace.queue(step - 1)[0]
    assert trace.seen(step) == len(set(trace.states[: trace.added(step)]))


def test_a_trace_ends_at_its_limit_and_begins_as_a_longer_one_does():
    short, longer = (Trace(SAMPLE, Method.BREADTH_FIRST, limit=limit) for limit in (20, 50))
    assert (len(short.takes), short.action(len(short) - 1)) == (20, Action.LIMIT)
    assert short.nodes[:-1] == longer.nodes[: len(short) - 1]


def test_stops_end_each_state_and_each_layer():
    trace = Trace(cola.Puzzle((4, 1, 3)), Method.BREADTH_FIRST)
    assert [trace.taken(step) for step in trace.state_stops()][:9] == list(range(9))
    assert [trace.seen(step) for step in trace.layer_stops()][:4] == [1, 3, 6, 8]


@pytest.mark.parametrize("method", Method)
def test_every_question_has_its_answer_among_its_choices(method):
    trace = Trace(SAMPLE, method, limit=100)
    asked = quiz.questions(trace, 0)
    assert len(asked) > 10
    for question in asked:
        assert question.right <= set(question.choices)
        if question.is_about_moves:
            before = (
                set(trace.states[: trace.added(question.step)])
                if method is not Method.TWO_WAY
                else None
            )
            for step in question.choices if before and method is not Method.A_STAR else ():
                assert (step in question.right) == (trace.states[trace.nodes[step]] not in before)
        else:
            assert question.right == {trace.nodes[question.answer_step]}
            assert (
                len({trace.states[node] for node in question.choices}) == len(question.choices) > 1
            )


@pytest.mark.parametrize(
    ("method", "wrong", "why"),
    [
        (Method.BREADTH_FIRST, (5, 0, 3), "back of the queue: depth-first would take it"),
        (Method.BREADTH_FIRST, (8, 0, 0), "taken already"),
        (Method.DEPTH_FIRST, (3, 5, 0), "breadth-first would take it"),
    ],
)
def test_a_wrong_choice_is_explained(method, wrong, why):
    trace = Trace(cola.Puzzle((8, 5, 3)), method)
    question = next(q for q in quiz.questions(trace, 0) if not q.is_about_moves)
    assert trace.node_of[0][wrong] in question.choices
    assert why in str(quiz.explain_choice(trace, question, trace.node_of[0][wrong]))
