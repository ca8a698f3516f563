"""The commands that act on a tab. A window has one set, which follows its present tab."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from ...core.numbers import format_count
from ...core.text import Text
from ..model.problem import ProblemModel
from ..model.tab import TabModel, View
from ..services.actions import Key, make_action, set_keys
from ..services.language import set_translated
from ..services.player import Player

OnModel = Callable[[TabModel], object]


def _can_play(model: TabModel | ProblemModel) -> bool:
    return model.player.last > 0


def _can_coach(model: TabModel) -> bool:
    return model.view is View.TRY and not model.hand_play.attempt.at_goal


def _has_answer(model: TabModel) -> bool:
    return model.solving.result is not None and model.solving.result.answer is not None


def _has_other_solutions(model: TabModel) -> bool:
    if model.view is not View.SOLUTION or not _can_play(model):
        return False
    solving = model.solving
    return solving.solutions.count > 1 if solving.solutions else not solving.worker.busy


def _solutions_label(model: TabModel) -> Text:
    if model.solving.solutions is None:
        return Text("Count the shortest solutions")
    count = model.solving.solutions.count
    if count == 1:
        return Text("The only shortest solution")
    short = format_count(count)
    return Text(
        "{n:,} of {count} shortest · Another", n=model.solving.solution_number + 1, count=short
    )


class TabCommands(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._model: TabModel | ProblemModel | None = None
        self._conditions: list[tuple[QAction, OnModel]] = []
        add, standard = self._add, QKeySequence.StandardKey
        self.undo = add(
            Text("&Undo"),
            lambda m: m.step_history(-1),
            standard.Undo,
            label=Text("Undo"),
            when=lambda m: m.can_step_history(-1),
        )
        self.redo = add(
            Text("&Redo"),
            lambda m: m.step_history(1),
            "Ctrl+Shift+Z",
            standard.Redo,
            label=Text("Redo"),
            when=lambda m: m.can_step_history(1),
        )
        self.solve = add(Text("&Solve"), TabModel.solve, label=Text("Solve"))
        add_playback = self._add_playback
        self.play = add_playback(Text("Play"), Player.toggle, "Space")
        self.back = add_playback(Text("Step back"), lambda p: p.step(-1), "Left", "PgUp")
        self.forward = add_playback(Text("Step forward"), lambda p: p.step(1), "Right", "PgDown")
        self.first = add_playback(Text("Go to start"), lambda p: p.seek(0), "Home")
        self.last = add_playback(Text("Go to end"), lambda p: p.seek(p.last), "End")
        self.edit = add(
            Text("&Edit the Puzzle"),
            TabModel.return_to_editing,
            "Ctrl+E",
            label=Text("Edit puzzle"),
        )
        self.views = {
            View.SOLUTION: add(
                Text("&Solution"), lambda m: m.set_view(View.SOLUTION), label=Text("Solution")
            ),
            View.TRY: add(
                Text("&Try It Yourself"),
                lambda m: m.set_view(View.TRY),
                label=Text("Try it yourself"),
            ),
            View.SEARCH: add(
                Text("S&earch"), lambda m: m.set_view(View.SEARCH), label=Text("Search")
            ),
        }
        self.toggle_trying = add(
            Text("&Try It Yourself, or Stop"),
            lambda m: m.set_view(View.SOLUTION if m.view is View.TRY else View.TRY),
            "Ctrl+T",
        )
        self.another = add(
            Text("&Another Shortest Solution"),
            lambda m: m.solving.show_another(),
            when=_has_other_solutions,
        )
        self.why = add(Text("&Why This Answer?"), TabModel.explain, when=_has_answer)
        self.back_to_best = add(
            Text("Back to the Last Best P&osition"),
            lambda m: m.coaching.return_to_best(),
            label=Text("Back to the last best position"),
            when=lambda m: m.coaching.last_best_move is not None,
        )
        self.next_puzzle = add(
            Text("Next Pu&zzle"),
            TabModel.try_next_puzzle,
            "Ctrl+J",
            label=Text("Next puzzle"),
            when=TabModel.next_puzzle,
        )
        self.hint = add(
            Text("&Hint"),
            lambda m: m.coaching.show_hint(),
            "Ctrl+I",
            label=Text("Hint"),
            when=_can_coach,
        )
        self.labels = add(
            Text("La&bel Moves"),
            lambda m: m.coaching.toggle_labels(),
            "Ctrl+L",
            label=Text("Label moves"),
            when=lambda m: m.view is View.TRY,
        )
        self.finish = add(
            Text("&Finish for Me"),
            lambda m: m.coaching.finish(),
            "Ctrl+F",
            label=Text("Finish for me"),
            when=_can_coach,
        )
        self.restart = add(
            Text("&Restart"),
            lambda m: m.hand_play.restart(),
            "Ctrl+R",
            label=Text("Restart"),
            when=lambda m: m.view is View.TRY and _can_play(m),
        )
        for action in (*self.views.values(), self.labels):
            action.setCheckable(True)

    @property
    def playback(self) -> tuple[QAction, ...]:
        return self.first, self.back, self.play, self.forward, self.last

    def _add(
        self,
        text: Text,
        run: OnModel,
        *keys: Key,
        label: Text | None = None,
        when: OnModel = lambda _: True,
    ) -> QAction:
        """Add a command for a puzzle's tab."""

        def run_on_model() -> None:
            assert isinstance(self._model, TabModel)
            run(self._model)
            self._refresh()  # a checkable action has flipped itself, even if the model declined

        action = make_action(self, text, run_on_model, *keys, label=label)
        self._conditions.append((action, when))
        return action

    def _add_playback(self, text: Text, run: Callable[[Player], None], *keys: Key) -> QAction:
        """Add a command for the player of any tab."""

        def run_on_player() -> None:
            assert self._model is not None
            run(self._model.player)

        return make_action(self, text, run_on_player, *keys)

    def follow(self, model: TabModel | ProblemModel) -> None:
        if self._model is not None:
            self._model.changes.changed.disconnect(self._refresh)
        self._model = model
        model.changes.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        model = self._model
        assert model is not None
        for action in self.playback:
            action.setEnabled(_can_play(model))
        set_translated(self.play, text=Text("Pause") if model.player.playing else Text("Play"))
        for action, condition in self._conditions:
            action.setEnabled(isinstance(model, TabModel) and bool(condition(model)))
        if isinstance(model, TabModel):
            self._show_puzzle_state(model)

    def _show_puzzle_state(self, model: TabModel) -> None:
        for view, action in self.views.items():
            action.setChecked(view is model.view)
        self.labels.setChecked(model.coaching.labels_on)
        label = _solutions_label(model)
        set_translated(self.another, iconText=label, toolTip=label)
        is_no = model.solving.result is not None and not model.solving.result.answer
        question = Text("Why is there no way?") if is_no else Text("Why is this the shortest?")
        set_translated(self.why, iconText=question, toolTip=question)
        is_quizzed = model.view is View.SEARCH and (model.search.quiz or model.search.walk)
        # Enter also makes moves and answers, and a stray one must not give the answer away.
        set_keys(self.solve, *(() if model.view is View.TRY or is_quizzed else ("Return", "Enter")))
