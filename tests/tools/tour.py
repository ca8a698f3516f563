"""Records the README's animation from the real window, a frame at a time."""

import io
from itertools import count

from PIL import Image
from PySide6.QtCore import QBuffer
from PySide6.QtWidgets import QApplication

from pourjump.gui.model.tab import View

FRAME_MS = 80


def record_tour(window, wait) -> bytes:
    frames, durations = [], []

    def shoot(milliseconds):
        QApplication.processEvents()
        window.grab().save(buffer := QBuffer(), "PNG")
        frames.append(Image.open(io.BytesIO(buffer.data().data())).convert("RGB"))
        durations.append(milliseconds)

    def play(frames_per_move, moves=None):
        """The player's own clock would skip whatever happened while a frame was being taken."""
        player = window.tab.model.player
        for number in count(1):
            position = min(number / frames_per_move, moves or player.last)
            player._rest_at(position)
            player.playing = True
            window.tab.model.changes.announce()
            shoot(FRAME_MS)
            if position == (moves or player.last):
                break
        player.pause()

    def solve(kind):
        model = window.tabs.switch_to(kind).model
        shoot(1200)
        model.solve()
        wait(lambda: model.solving.solutions)
        return model

    model = solve("cola")
    play(16, moves=3)
    model.player.seek(model.player.last)
    shoot(1200)
    model.set_view(View.SEARCH)
    wait(lambda: model.search.trace and not model.search.worker.busy)
    for step in range(18):
        model.player.seek(step)
        shoot(380)
    solve("checkers")
    play(7)
    shoot(1500)

    samples = frames[:: len(frames) // 8]
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for row, frame in enumerate(samples):
        strip.paste(frame, (0, row * frame.height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1000)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        output := io.BytesIO(), "GIF", save_all=True, append_images=rest, duration=durations, loop=0
    )
    return output.getvalue()
