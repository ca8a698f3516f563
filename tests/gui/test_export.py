import os
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageSequence
from PySide6.QtGui import QGuiApplication

from pourjump.core.progress import Progress
from pourjump.gui.services import theme
from pourjump.gui.window import exporting

COMMAND = Path(sys.executable).with_name("pourjump")


def export(user, item, path):
    user.will_pick(path)
    user.choose("File", "Export", item)
    user.settle()


def words_in(svg):
    return [text.text for text in ElementTree.parse(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_the_gif_loops_smoothly_in_true_colours(user, tmp_path):
    user.solve()
    export(user, "Animation", tmp_path / "out.gif")
    with Image.open(tmp_path / "out.gif") as gif:
        assert gif.info["loop"] == 0
        colours = sorted(gif.convert("RGB").getcolors(), reverse=True)
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    for wanted in (theme.LIGHT.paper, theme.LIGHT.table):
        gaps = (
            [abs(a - b) for a, b in zip(rgb, wanted.getRgb(), strict=False)]
            for _, rgb in colours[:4]
        )
        assert min(map(max, gaps)) <= 3
    assert colours[0][1] == (255, 255, 255)
    assert len(durations) / sum(durations) * 1000 >= 20
    assert (tmp_path / "out.gif").stat().st_size < 3_000_000


def test_the_sheet_captions_every_step(user, tmp_path):
    user.paste("4 1 3")
    export(user, "Sheet", tmp_path / "out.svg")
    assert {"Split in 3 pours", "Start", "3. Pour 1 ml from N into S"} <= set(
        words_in(tmp_path / "out.svg")
    )


def test_the_search_is_pictured_as_it_stands(user, tmp_path):
    user.press("Ctrl+2")
    user.solve()
    user.press("Ctrl+4")
    user.wait(lambda: user.model.search.trace)
    for step in (0, 40):
        user.model.player.seek(step)
        export(user, "Picture", tmp_path / f"{step}.svg")
    assert len(words_in(tmp_path / "0.svg")) < len(words_in(tmp_path / "40.svg"))
    assert "sans-serif" in (tmp_path / "0.svg").read_text("utf-8")


def test_an_unsolved_puzzle_is_pictured_without_its_answer(user, tmp_path):
    export(user, "Picture", tmp_path / "before.svg")
    user.solve()
    export(user, "Picture", tmp_path / "after.svg")
    said = [" ".join(words_in(tmp_path / name)) for name in ("before.svg", "after.svg")]
    assert ["7 pours" in words for words in said] == [False, True]


def test_copy_picture(user):
    QGuiApplication.clipboard().clear()
    user.press("Ctrl+Shift+P")
    assert QGuiApplication.clipboard().image().size().toTuple() == (1920, 1080)


@pytest.mark.parametrize("item", ["Animation for a Slide", "Search Animation"])
def test_gifs_for_a_slide(user, tmp_path, item):
    user.paste("4 1 3")
    if item.startswith("Search"):
        user.press("Ctrl+4")
        user.wait(lambda: user.model.search.trace)
    export(user, item, tmp_path / "out.gif")
    with Image.open(tmp_path / "out.gif") as gif:
        assert (gif.width * 9, gif.n_frames > 3) == (gif.height * 16, True)


def test_cancelling_leaves_no_file(user, tmp_path):
    user.paste("40 1 39")
    user.will_pick(tmp_path / "out.gif")
    user.choose("File", "Export", "Animation")
    with user.qtbot.waitSignal(user.window.exporter.worker.progressed, timeout=60_000):
        pass
    user.window.activateWindow()
    user.wait(user.window.isActiveWindow)
    user.press("Esc")
    assert not user.window.exporter.worker.busy
    user.window.exporter.worker.stop()
    assert list(tmp_path.iterdir()) == []


def test_too_long_is_refused_with_the_limit(user):
    user.paste("100 49 51")
    user.choose("File", "Export", "Animation")
    assert "at most 40 moves" in user.error_bar


def launch(tmp_path, *arguments, **variables):
    headless = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "QT_" not in k}
    environment = headless | {"XDG_CONFIG_HOME": str(tmp_path / "config")} | variables
    return subprocess.run(
        [COMMAND, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("case", "name", "status"),
    [
        ("8 5 3", "a.png", 0),
        ("7 4 3", "a.png", 2),
        ("8 5 3", "a.doc", 2),
        ("8 5 3", "no/a.png", 2),
        ("7 4 3", "a.pdf", 0),
    ],
)
def test_export_with_no_display(tmp_path, case, name, status):
    (tmp_path / "case").write_text(case)
    assert launch(tmp_path, "case", "--export", name).returncode == status
    assert (tmp_path / name).exists() == (status == 0)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(
    ("variables", "advice"),
    [({}, "There is no display"), ({"QT_QPA_PLATFORM": "absent"}, "apt install")],
)
def test_a_window_that_cannot_open_says_what_to_do(tmp_path, variables, advice):
    done = launch(tmp_path, **variables)
    assert done.returncode == 1
    assert advice in done.stderr


def test_a_second_export_waits_for_the_first(user, tmp_path, monkeypatch):
    user.solve()
    release, status = threading.Event(), user.window.messages.status_bar.currentMessage
    write = exporting.solution
    monkeypatch.setattr(exporting, "solution", lambda *job: release.wait(60) and write(*job))
    for name in ("one.png", "two.svg", "three.png"):
        user.will_pick(tmp_path / name)
        user.choose("File", "Export", "Sheet")
    assert status() == "Exporting one.png… Then two.svg. Then three.png."
    user.window.exporter.worker.abort()
    assert status() == "Cancelled one.png. Exporting two.svg… Then three.png."
    release.set()
    user.settle()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["three.png", "two.svg"]


def test_closing_during_an_export_asks(user):
    def endless(watch):
        while True:
            watch(Progress(0))

    user.window.exporter.worker.start(endless, print)
    asked = user.will_answer("Keep Exporting")
    user.press("Ctrl+Q")
    assert "export is still being written" in asked[0]
    assert (user.window.isVisible(), user.window.exporter.worker.busy) == (True, True)
    user.wait(user.window.isActiveWindow)
    user.will_answer("Quit Anyway")
    user.press("Ctrl+Q")
    assert not user.window.isVisible()
