"""The caption of a place in a list of moves."""

from ...core.problem import Path, State
from ...core.text import Text


def move_in_words(path: Path[State], index: int) -> Text:
    if index == 0:
        return Text("Start")
    return Text("{number}. {move}", number=index, move=path.actions[index - 1].sentence)
