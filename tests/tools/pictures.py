"""Makes the manual's pictures from the real window. Run: uv run python tests/tools/pictures.py"""

import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from pourjump.core import cola
from pourjump.core.search import unwatched
from pourjump.gui.app import prepare
from pourjump.gui.export import formats, slides
from pourjump.gui.export.solution import solution
from pourjump.gui.kinds import KINDS
from pourjump.gui.services import theme
from pourjump.gui.tab.model import View
from pourjump.gui.views.drawing import PaintStyle
from pourjump.gui.window.main_window import Window

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"


def wait(until: Callable[[], object]) -> None:
    while QApplication.processEvents() or not until():
        time.sleep(0.002)


def photograph(window: Window, name: str, position: float) -> None:
    window.tab.model.solve()
    window.tab.model.player.speed = 0.5
    wait(lambda: window.tab.model.player.position >= position)
    window.tab.model.player.toggle()
    window.grab().save(str(PICTURES / name))


def main() -> None:
    prepare(app)
    window = Window()
    window.resize(1040, 650)
    window.show()
    photograph(window, "cola.png", 1.45)
    window.tabs.switch_to("checkers")
    photograph(window, "checkers.png", 1.4)
    window.preferences.choose("language", "zh_CN")
    window.preferences.choose("theme", "dark")
    window.tabs.switch_to("cola")
    photograph(window, "chinese.png", 0.5)
    window.preferences.choose("language", "en")

    result = cola.Puzzle((8, 5, 3)).solve()
    gif = solution(KINDS[0], result, None, False, "8-5-3.gif", theme.LIGHT, unwatched)
    (PICTURES / "8-5-3.gif").write_bytes(gif)
    style = PaintStyle(theme.LIGHT, theme.font(), 16)
    for volumes in ((8, 5, 3), (6, 2, 4)):
        name, result = "search-{}-{}-{}.png".format(*volumes), cola.Puzzle(volumes).solve()
        paint = partial(
            slides.paint_diagram,
            kind=KINDS[0],
            result=result,
            position=result.layers_grown,
            style=style,
        )
        (PICTURES / name).write_bytes(formats.still(slides.SLIDE, name, theme.LIGHT, paint))
    window.preferences.choose("theme", "light")
    model = window.tab.model
    model.set_view(View.SEARCH)
    wait(lambda: model.search.trace)
    model.player.seek(17)
    wait(lambda: window.tab.search.tree.picture)
    window.grab().save(str(PICTURES / "search.png"))
    window.close()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication(["pourjump", "-style", "Fusion"])
    with TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        main()
