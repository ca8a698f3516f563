"""The one palette, in its light and dark forms."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

Role = QPalette.ColorRole

# Labels take these colours by role, and so follow a change of theme without being told.
MUTED, GOOD, BAD = Role.PlaceholderText, Role.LinkVisited, Role.BrightText


class Colours(NamedTuple):
    window: QColor
    paper: QColor
    button: QColor
    text: QColor
    muted: QColor
    line: QColor
    accent: QColor
    good: QColor
    bad: QColor
    warm: QColor
    glass: QColor
    cola: QColor
    water: QColor
    light_square: QColor
    dark_square: QColor


_LIGHT_AND_DARK = {
    "window": ("#f3f2ee", "#292e35"),
    "paper": ("#ffffff", "#171a1f"),
    "button": ("#f8f7f4", "#282d34"),
    "text": ("#1e2329", "#e9ecf0"),
    "muted": ("#59616b", "#a9b1bc"),
    "line": ("#c9ccd1", "#4a515c"),
    "accent": ("#1f5fa8", "#7db4f5"),
    "good": ("#1b6e3f", "#6fd096"),
    "bad": ("#b3261e", "#ff9c93"),
    "warm": ("#9a4a12", "#f0b060"),
    "glass": ("#edf3f8", "#252c35"),
    "cola": ("#8f4a22", "#b9693a"),
    "water": ("#5aa7dd", "#3f86bd"),
    "light_square": ("#f7f3ea", "#39404a"),
    "dark_square": ("#e0d9c8", "#2b3139"),
}
LIGHT, DARK = (
    Colours(**{name: QColor(pair[side]) for name, pair in _LIGHT_AND_DARK.items()})
    for side in (0, 1)
)


def colours_of(palette: QPalette) -> Colours:
    return DARK if palette.color(Role.Window).lightness() < 128 else LIGHT


def use_theme(choice: str) -> None:
    """Either light or dark; anything else follows the system."""
    if choice not in ("light", "dark"):
        is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        choice = "dark" if is_dark else "light"
    # An explicit palette works everywhere; setColorScheme does nothing on a bare X server.
    colours = DARK if choice == "dark" else LIGHT
    QApplication.setPalette(_palette(colours))
    # The style draws a menu's boxes and lines darker than its ground, so that cannot be near black.
    raised = colours._replace(paper=colours.window.lighter(125)) if colours is DARK else colours
    menus = _palette(raised)
    menus.setColor(Role.HighlightedText, colours.paper)
    QApplication.setPalette(menus, "QMenu")  # type: ignore[arg-type]


def _palette(colours: Colours) -> QPalette:
    palette = QPalette(colours.button, colours.window)
    for colour, roles in (
        (colours.paper, (Role.Base, Role.HighlightedText, Role.ToolTipBase)),
        (colours.window, (Role.AlternateBase,)),
        (colours.text, (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText)),
        (colours.accent, (Role.Highlight, Role.Accent, Role.Link)),
        (colours.muted, (MUTED,)),
        (colours.good, (GOOD,)),
        (colours.bad, (BAD,)),
    ):
        for role in roles:
            palette.setColor(role, colour)
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(
            QPalette.ColorGroup.Disabled, role, blend(colours.muted, colours.line, 0.5)
        )
    return palette


def blend(one: QColor, other: QColor, part: float) -> QColor:
    return QColor.fromRgbF(
        one.redF() + (other.redF() - one.redF()) * part,
        one.greenF() + (other.greenF() - one.greenF()) * part,
        one.blueF() + (other.blueF() - one.blueF()) * part,
    )
