"""The library as a gallery: each puzzle with its picture, its sentence and its difficulty."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QDialog,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabBar,
    QWidget,
)

from ...core.document import LibraryEntry, library
from ...core.text import Text
from ..model.library import is_solved
from ..services.language import set_translated, tr
from ..services.player import Frame
from ..services.theme import current_colours
from ..views.drawing import LEFT, RIGHT, PaintStyle, pen, placed_at, rounded
from ..views.kind import Kind
from ..views.scene import Marks
from ..widgets.controls import Button
from ..widgets.layouts import STRETCH, column, row
from .tabs import Tabs

_DIFFICULTIES = {1: Text("●○○ easy"), 2: Text("●●○ medium"), 3: Text("●●● hard")}
_CARD = QSize(19, 17)
"""In text sizes."""


class _Cards(QStyledItemDelegate):
    def __init__(self, gallery: QListWidget) -> None:
        super().__init__(gallery)
        self._gallery = gallery
        self.kind: Kind | None = None
        self.entries: list[tuple[LibraryEntry, bool]] = []

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return _CARD * self._gallery.font().pixelSize()

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        assert self.kind is not None
        (entry, solved), style = (
            self.entries[index.row()],
            PaintStyle(current_colours(), self._gallery.font()),
        )
        (puzzle, title, description), colours, em = entry.document, style.colours, style.em
        card, is_chosen = (
            QRectF(option.rect).adjusted(4, 4, -4, -4),
            self._gallery.currentRow() == index.row(),
        )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rounded(
            painter,
            card,
            0.7 * em,
            colours.paper,
            pen(colours.accent, 2) if is_chosen else pen(colours.line),
        )
        card.adjust(0.8 * em, 0.6 * em, -0.8 * em, -0.4 * em)
        picture = QRectF(card.left(), card.top(), card.width(), 8.4 * em)
        scene = self.kind.scene(puzzle, picture.size(), style)
        with placed_at(painter, picture):
            scene.paint_backdrop(painter)
            scene.paint(painter, Frame(puzzle.start, puzzle.start), Marks())
        line = QRectF(card.left(), picture.bottom() + 0.2 * em, card.width(), 1.6 * em)
        style.draw_text(painter, line, tr(title), colours.text, em, True, LEFT)
        style.draw_paragraph(
            painter, line.translated(0, 1.6 * em), tr(description), colours.muted, 0.87 * em
        )
        line.moveBottom(card.bottom())
        style.draw_text(
            painter, line, tr(_DIFFICULTIES[entry.difficulty]), colours.muted, 0.87 * em, align=LEFT
        )
        if solved:
            style.draw_text(painter, line, tr("✓ solved"), colours.good, 0.87 * em, True, RIGHT)
        painter.restore()


class LibraryDialog(QDialog):
    def __init__(self, parent: QWidget, tabs: Tabs) -> None:
        super().__init__(parent)
        set_translated(self, windowTitle=Text("Library"))
        self._tabs = tabs
        self.kinds = QTabBar(drawBase=False, expanding=False)
        for _ in tabs.kinds:
            self.kinds.addTab("")
        self.gallery = set_translated(QListWidget(), accessibleName=Text("Library"))
        self.gallery.setProperty("variant", "gallery")
        self.gallery.setFlow(QListWidget.Flow.LeftToRight)
        self.gallery.setWrapping(True)
        self.gallery.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.gallery.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.gallery.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._cards = _Cards(self.gallery)
        self.gallery.setItemDelegate(self._cards)
        choose = Button(Text("Open"), self._choose)
        choose.setDefault(True)
        column(
            self.kinds,
            self.gallery,
            row(STRETCH, choose, Button(Text("Close"), self.reject)),
            on=self,
        )
        em = self.font().pixelSize()
        self.resize(
            QSize(3 * _CARD.width() * em + 60, 44 * em).boundedTo(
                self.screen().availableSize() * 0.95
            )
        )
        self.kinds.currentChanged.connect(self._fill)
        self.gallery.itemClicked.connect(self._choose)

    def show_for(self, name: str) -> None:
        for index, kind in enumerate(self._tabs.kinds):
            self.kinds.setTabText(index, tr(kind.title))
            if kind.name == name:
                self.kinds.setCurrentIndex(index)
        self._fill()
        self.open()
        self.gallery.setFocus()

    def _fill(self) -> None:
        self.gallery.clear()
        self._cards.kind = kind = self._tabs.kinds[self.kinds.currentIndex()]
        entries = (
            entry for entry in library(self._tabs.types) if entry.document.puzzle.kind == kind.name
        )
        self._cards.entries = [(entry, is_solved(entry)) for entry in entries]
        for entry, solved in self._cards.entries:
            item = QListWidgetItem(tr(entry.document.title), self.gallery)
            said = [
                Text(entry.document.description),
                _DIFFICULTIES[entry.difficulty],
                *[Text("✓ solved")] * solved,
            ]
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, tr(Text.joined(said)))
        self.gallery.setCurrentRow(0)

    def _choose(self) -> None:
        if self.gallery.count():
            self.accept()
            document = self._cards.entries[self.gallery.currentRow()][0].document
            self._tabs.show_document(document, keep_view=True)
