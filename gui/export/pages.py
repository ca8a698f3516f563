"""The pages of a worksheet: blocks that flow down them, and their way to a printer or a PDF."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from ...core.progress import Progress, Watch
from ...core.text import InputError, Text
from ..services.language import tr
from ..services.theme import PRINT, font
from ..views.drawing import LEFT, RIGHT, PaintStyle, pen

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
_DPI = 96
# These lengths are in pixels at that resolution.
MILLIMETRE = _DPI / 25.4
EM = 13
LINE = 19
_MARGIN = 54
_TITLE = 52

Block = Callable[[QPainter, QRectF], None]


def usual_paper() -> str:
    in_america = QLocale.system().territory() in (
        QLocale.Country.UnitedStates,
        QLocale.Country.Canada,
    )
    return "Letter" if in_america else "A4"


class Pages:
    """The exercises come first, and then any key, which begins on a sheet of its own."""

    def __init__(self, title: Text, paper: str, remark: Text | None) -> None:
        """The remark, such as a seed, heads the key and foots the exercises."""
        self._title = title
        self._remark = remark
        self._style = PaintStyle(PRINT, font(), EM)
        self.paper = QPageSize(PAPERS[paper])
        self.size = QSizeF(self.paper.sizePixels(_DPI))
        self._width = self.size.width() - 2 * _MARGIN
        self._height = self.size.height() - 2 * _MARGIN
        self.pages: list[list[tuple[QRectF, Block]]] = []
        self.first_key_page: int | None = None
        self._new_page()
        heading = Text("{title}: worksheet", title=title)
        self._add(_TITLE, partial(self._paint_title, heading, Text("Name: ______________________")))

    def _begin_key(self) -> None:
        if len(self.pages) % 2:
            self._new_page()
            note = Text("This page is blank so that the key begins on a sheet of its own.")
            self._add(LINE, partial(self._paint_line, note, False))
        self.first_key_page = len(self.pages)
        self._new_page()
        heading = Text("{title}: answer key", title=self._title)
        self._add(_TITLE, partial(self._paint_title, heading, self._remark))

    def _new_page(self) -> None:
        self.pages.append([])
        self._y: float = _MARGIN

    @property
    def _room(self) -> float:
        """The height that is left on the last page."""
        return _MARGIN + self._height - self._y

    def _add(self, height: float, block: Block, keep: float = 0) -> None:
        """`keep` is the room that must remain under it."""
        if self.pages[-1] and height + keep > self._room:
            self._new_page()
        self.pages[-1].append((QRectF(_MARGIN, self._y, self._width, height), block))
        self._y += height

    def _paint_title(
        self, title: Text, beside: Text | None, painter: QPainter, box: QRectF
    ) -> None:
        box = box.adjusted(0, 0, 0, -14)
        self._style.draw_text(painter, box, tr(title), PRINT.text, 1.7 * EM, True, LEFT)
        self._style.draw_text(painter, box, tr(beside) if beside else "", PRINT.text, align=RIGHT)
        painter.setPen(pen(PRINT.text))
        painter.drawLine(box.bottomLeft(), box.bottomRight())

    def _paint_line(self, text: Text, bold: bool, painter: QPainter, box: QRectF) -> None:
        self._style.draw_text(painter, box, tr(text), PRINT.text, EM, bold, LEFT)

    def paint_page(self, painter: QPainter, index: int) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for box, block in self.pages[index]:
            block(painter, box)
        if self.first_key_page is not None and index >= self.first_key_page:
            words = tr("Answer key, page {n}", n=index - self.first_key_page + 1)
        elif self._remark:
            words = f"{index + 1}  ·  {tr(self._remark)}"
        else:
            words = str(index + 1)
        foot = QRectF(0, self.size.height() - _MARGIN, self.size.width(), _MARGIN * 0.7)
        self._style.draw_text(painter, foot, words, PRINT.muted, 11)

    def print_on(self, device: QPagedPaintDevice, pages: range, watch: Watch) -> None:
        with QPainter(device) as painter:
            if not painter.isActive():
                raise InputError(Text("The printer could not be used."))
            scale = min(device.width() / self.size.width(), device.height() / self.size.height())
            painter.scale(scale, scale)
            for done, index in enumerate(pages):
                watch(Progress(done, len(pages)))
                if done:
                    device.newPage()
                if index == self.first_key_page and done % 2:  # the range began on an even page
                    device.newPage()
                self.paint_page(painter, index)

    def pdf(self, watch: Watch) -> bytes:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(tr("{title}: worksheet", title=self._title))
        writer.setPageSize(self.paper)
        writer.setPageMargins(QMarginsF())
        self.print_on(writer, range(len(self.pages)), watch)
        return bytes(buffer.data().data())
