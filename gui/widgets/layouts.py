"""Rows, columns and the frames that hold them."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QVBoxLayout,
    QWidget,
)

STRETCH = None

Part = QWidget | QLayout | None


def row(*parts: Part, on: QWidget | None = None, spacing: int = 8) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, on, spacing)


def column(*parts: Part, on: QWidget | None = None, spacing: int = 8) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, on, spacing)


def frame(variant: str, layout: QLayout | None = None, *margins: int) -> QFrame:
    """`variant` names its form in the style sheet. Margins are left, top, right and bottom."""
    made = QFrame()
    made.setProperty("variant", variant)
    if layout is not None:
        layout.setContentsMargins(*margins)
        made.setLayout(layout)
    return made


def form(*rows: tuple[QWidget, Part]) -> QGridLayout:
    """Labels beside their fields. QFormLayout would set each label above its field's baseline."""
    grid = QGridLayout()
    grid.setSpacing(8)
    grid.setColumnStretch(1, 1)
    for index, (label, field) in enumerate(rows):
        grid.addWidget(label, index, 0)
        grid.addLayout(row(field), index, 1)
    return grid


def set_visible(widgets: Mapping[QWidget, bool]) -> None:
    """Hides before it shows, or the window would grow to hold both."""
    for widget in sorted(widgets, key=widgets.__getitem__):
        widget.setVisible(widgets[widget])


def _fill(
    layout: QBoxLayout, parts: Sequence[Part], on: QWidget | None, spacing: int
) -> QBoxLayout:
    layout.setSpacing(spacing)
    if on is not None:
        on.setLayout(layout)
        layout.setContentsMargins(*[16 if on.inherits("QDialog") else 0] * 4)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addStretch(1)
    return layout
