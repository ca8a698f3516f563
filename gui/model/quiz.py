"""A quiz under way: the present question, and the score so far."""

from random import Random

from ...core.teaching.question import Question
from ...core.teaching.quiz import questions
from ...core.teaching.trace import Trace
from ...core.text import Text
from ..services.status import Status, Tone


class Quiz:
    """A right answer leads straight on. A wrong one is explained, and waits for `go_on`."""

    def __init__(self, trace: Trace, moment: int, random: Random) -> None:
        self.trace = trace
        self.questions = questions(trace, moment, random)
        self.number = 0
        self.score = 0
        self.topics_missed: list[Text] = []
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
        question = self.question or self.questions[-1]
        if self.is_explaining and question.answer_moment is not None:
            return question.answer_moment
        return question.moment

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
        wrongly_chosen = [c for index, c in choices if index in chosen and not c.is_right]
        left_out = [c for index, c in choices if index not in chosen and c.is_right]
        if mistakes := wrongly_chosen + left_out:
            reasons = [choice.why for choice in mistakes if choice.why]
            self.feedback = Status(Tone.NO, Text.joined(reasons[:2], "\n"))
            if self.question.topic not in self.topics_missed:
                self.topics_missed.append(self.question.topic)
        else:
            self.score += 1
            self.number += 1
            self.feedback = Status(Tone.YES, Text("Question {n} was right.", n=self.number))

    def go_on(self) -> None:
        if self.is_explaining:
            self.number += 1
            # Enter straight after a digit would otherwise leave no sign of the mistake.
            self.feedback = Status(Tone.PLAIN, Text("Question {n} was wrong.", n=self.number))
