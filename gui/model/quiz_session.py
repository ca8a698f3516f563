"""A quiz under way: the present question, and the score so far."""

from ...core.teaching import quiz
from ...core.teaching.quiz import Question
from ...core.teaching.trace import Trace
from ...core.text import Text
from ..services.status import Status, Tone


class QuizSession:
    """A right answer leads straight on. A wrong one is explained, and waits for `go_on`."""

    def __init__(self, trace: Trace, step: int) -> None:
        self.trace = trace
        self.questions = quiz.questions(trace, step) or quiz.questions(trace, 0)
        self.number = self.score = 0
        self.feedback: Status | None = None
        self._chosen: set[int] = set()

    @property
    def question(self) -> Question | None:
        """None once the quiz is over."""
        return self.questions[self.number] if self.number < len(self.questions) else None

    @property
    def is_explaining(self) -> bool:
        return self.feedback is not None and self.feedback.tone is Tone.NO

    @property
    def step(self) -> int:
        if question := self.question:
            is_revealed = self.is_explaining and question.is_about_moves
            return question.answer_step if is_revealed else question.step
        last = self.questions[-1].answer_step if self.questions else 0
        has_more = self.trace.taken(last) < len(self.trace.takes) - 1
        return last if has_more else len(self.trace) - 1

    def mark_of(self, choice: int) -> str:
        """While a mistake is explained: whether this choice is right, or was wrongly chosen."""
        question = self.question
        if question is None or not self.is_explaining:
            return ""
        return "✓" if choice in question.right else "✗" * (choice in self._chosen)

    def answer(self, chosen: set[int]) -> None:
        question = self.question
        if question is None or self.is_explaining:
            return
        self._chosen = chosen
        if chosen == question.right:
            self.score += 1
            self.number += 1
            self.feedback = Status(Tone.YES, Text("Your last answer was right."))
        elif question.is_about_moves:
            mistakes = sorted(chosen ^ question.right)[:2]
            self.feedback = Status(
                Tone.NO, Text.joined([quiz.explain_move(self.trace, s) for s in mistakes], "\n")
            )
        else:
            (node,), (right,) = chosen, question.right
            name = self.trace.name_of(right)
            why = quiz.explain_choice(self.trace, question, node)
            self.feedback = Status(
                Tone.NO,
                Text.joined(
                    [
                        Text("Not {state}.", state=self.trace.name_of(node)),
                        why,
                        Text("Next comes {state}.", state=name),
                    ]
                ),
            )

    def go_on(self) -> None:
        if self.is_explaining:
            self.number += 1
            # Enter straight after a digit would otherwise leave no sign of the mistake.
            self.feedback = Status(Tone.PLAIN, Text("Your last answer was wrong."))
