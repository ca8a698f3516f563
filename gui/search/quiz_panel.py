"""The quiz's question, its choices and its score. Digits choose, and Enter goes on."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from ...core.search.textbook import Method
from ...core.teaching.quiz import MOST_CHOICES, Question
from ...core.teaching.trace import Trace
from ...core.text import Text, verbatim
from ..model.search import SearchModel
from ..services.language import set_translated
from ..services.status import Tone
from ..widgets.controls import ENTER, NOTHING, Button, CheckBox, Label
from ..widgets.layouts import STRETCH, column, row, set_visible
from ..widgets.status import StatusLabel, announce
from .narration import expanding

_MOST_LISTED = 16


class QuizPanel(QWidget):
    def __init__(self, model: SearchModel) -> None:
        super().__init__()
        self._model = model
        self._asked: Question | None = None
        self._choices: list[Text] = []
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        set_translated(self, accessibleName=Text("Quiz"))
        self.progress, self.feedback = Label(variant="small"), StatusLabel()
        self.prompt, self.seen = Label(variant="bold", wrap=True), Label(variant="small", wrap=True)
        self.states = [
            Button(NOTHING, partial(self._choose, n), "choice") for n in range(MOST_CHOICES)
        ]
        self.moves = [CheckBox(NOTHING) for _ in range(MOST_CHOICES)]
        for box in self.moves:
            box.setProperty("variant", "choice")
        self.submit = Button(NOTHING, self._submit)
        page, scroll = QWidget(), QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        column(
            self.feedback,
            self.prompt,
            *self.states,
            *self.moves,
            self.seen,
            STRETCH,
            on=page,
            spacing=5,
        )
        scroll.setWidget(page)
        column(scroll, row(self.progress, STRETCH, self.submit), on=self, spacing=4)
        model.changed.connect(self._refresh)

    def _refresh(self) -> None:
        quiz = self._model.quiz
        if quiz is None:
            self._asked = None
            return
        question, total = quiz.question, len(quiz.questions)
        if question is not self._asked:
            self._asked = question
            if question:
                self._ask(quiz.trace, question)
            if self.isVisible():
                self.setFocus()
        if question is None:
            self.prompt.set_text(
                Text("Your score: {score} of {total}.", score=quiz.score, total=total)
            )
        self.progress.set_text(
            Text("Question {n} of {total}", n=quiz.number + 1, total=total) if question else None
        )
        self.feedback.show_message(*(quiz.feedback or (Tone.PLAIN, None))[:2])
        count, about_moves = (
            (len(question.choices), question.is_about_moves) if question else (0, False)
        )
        visible: dict[QWidget, bool] = {
            self.feedback: bool(quiz.feedback),
            self.seen: about_moves,
        }
        visible[self.submit] = about_moves or quiz.is_explaining or question is None
        for index, controls in enumerate(zip(self.states, self.moves, strict=True)):
            for control, is_for_moves in zip(controls, (False, True), strict=True):
                visible[control] = index < count and about_moves == is_for_moves
        for index, choice in enumerate(question.choices if question else ()):
            words = Text("{key})   {choice}", key=index + 1, choice=self._choices[index])
            marked = Text.joined([words, verbatim(quiz.mark_of(choice))], "   ")
            set_translated(
                (self.moves if about_moves else self.states)[index],
                text=marked if quiz.mark_of(choice) else words,
            )
        for box in self.moves:
            box.setEnabled(not quiz.is_explaining)
        set_visible(visible)
        action = (
            Text("Go on") if quiz.is_explaining else Text("Check") if question else Text("Again")
        )
        set_translated(self.submit, text=action)

    def _ask(self, trace: Trace, question: Question) -> None:
        self._choices = []
        if not question.is_about_moves:
            prompt = [Text("Which state is taken next?")]
            if trace.method is Method.TWO_WAY:
                prompt.append(Text("If the queues are equally long, the start’s goes first."))
            self.prompt.set_text(Text.joined(prompt))
            for node in question.choices:
                cost = f"   ({trace.depth[node]}+{trace.estimate[node]})" * (
                    trace.method is Method.A_STAR
                )
                self._choices.append(verbatim(trace.name_of(node) + cost))
        else:
            parent = expanding(trace, question.step)
            self.prompt.set_text(
                Text(
                    "Which of these moves from {state} add to the {frontier}? Tick all that do.",
                    state=trace.name_of(parent),
                    frontier=Text("stack") if trace.method is Method.DEPTH_FIRST else Text("queue"),
                )
            )
            nodes = [trace.nodes[step] for step in question.choices]
            for index, node in enumerate(nodes):
                move = trace.puzzle.name_move(trace.states[parent], trace.states[node])
                self._choices.append(Text("{move}:  {state}", move=move, state=trace.name_of(node)))
                self.moves[index].setChecked(False)
            self._list_seen(trace, question, trace.side[parent], nodes)
        announce(self, self.prompt.text())

    def _list_seen(self, trace: Trace, question: Question, side: int, asked: list[int]) -> None:
        """The tree may have scrolled them out of sight, and the quiz is not about memory."""
        most = _MOST_LISTED if len(trace.name_of(0)) < 12 else _MOST_LISTED // 2
        seen = [node for node in range(trace.added(question.step)) if trace.side[node] == side]
        listed = sorted(sorted(seen, key=lambda node: (node in asked, node))[-most:])
        names = " · ".join(trace.name_of(node) for node in listed)
        is_whole = len(listed) == len(seen)
        self.seen.set_text(
            Text("Seen so far: {states}", states=names)
            if is_whole
            else Text("Seen so far, among others: {states}", states=names)
        )

    def _choose(self, index: int) -> None:
        question = self._asked
        if question is None or index >= len(question.choices):
            return
        if question.is_about_moves:
            self.moves[index].click()  # which does nothing once the answer has been checked
        else:
            self._model.answer({question.choices[index]})

    def _submit(self) -> None:
        quiz, question = self._model.quiz, self._asked
        if quiz and quiz.is_explaining:
            self._model.go_on()
        elif question is None:
            self._model.set_quiz(True)
        elif question.is_about_moves:
            ticked = zip(question.choices, self.moves, strict=False)
            self._model.answer({step for step, box in ticked if box.isChecked()})
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._submit()
        elif Qt.Key.Key_1 <= event.key() <= Qt.Key.Key_9:
            self._choose(event.key() - Qt.Key.Key_1)
        else:
            super().keyPressEvent(event)
