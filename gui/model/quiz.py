"""A quiz under way: the present question, and the score so far."""

from ...core.teaching.quiz import Question, questions
from ...core.teaching.trace import Trace
from ...core.text import Text
from ..services.status import Status, Tone


class Quiz:
    """A right answer leads straight on. A wrong one is explained, and waits for `go_on`."""

    def __init__(self, trace: Trace, moment: int) -> None:
        self.trace = trace
        self.questions = questions(trace, moment) or questions(trace, 0)
        self.number = 0
        self.score = 0
        self.feedback: Status | None = None
        self._chosen: set[int] = set()

    @property
    def question(self) -> Question | None:
        """This is None once the quiz is over."""
        return self.questions[self.number] if self.number < len(self.questions) else None

    @property
    def is_explaining(self) -> bool:
        return self.feedback is not None and self.feedback.tone is Tone.NO

    @property
    def moment(self) -> int:
        """The moment of the search that is to be shown."""
        if question := self.question:
            return question.answer_moment if self.is_explaining else question.moment
        last = self.questions[-1].answer_moment if self.questions else 0
        has_more = self.trace.taken(last) < len(self.trace.takes) - 2
        return last if has_more else self.trace.last

    def mark_of(self, index: int) -> str:
        """While a mistake is explained, tick each right choice and cross each wrongly chosen."""
        if self.question is None or not self.is_explaining:
            return ""
        if self.question.choices[index].is_right:
            return "✓"
        return "✗" if index in self._chosen else ""

    def answer(self, chosen: set[int]) -> None:
        """Take the indexes of the choices that the user has made."""
        if self.question is None or self.is_explaining:
            return
        self._chosen = chosen
        choices = list(enumerate(self.question.choices))
        wrongly_chosen = [c.why for index, c in choices if index in chosen and not c.is_right]
        left_out = [c.why for index, c in choices if index not in chosen and c.is_right]
        if mistakes := wrongly_chosen + left_out:
            self.feedback = Status(Tone.NO, Text.joined(mistakes[:2], "\n"))
        else:
            self.score += 1
            self.number += 1
            self.feedback = Status(Tone.YES, Text("Your last answer was right."))

    def go_on(self) -> None:
        if self.is_explaining:
            self.number += 1
            # Enter straight after a digit would otherwise leave no sign of the mistake.
            self.feedback = Status(Tone.PLAIN, Text("Your last answer was wrong."))
