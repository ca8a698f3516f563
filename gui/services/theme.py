"""The one set of colours and sizes, in its light and dark forms."""

from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from ... import resources

Role = QPalette.ColorRole

TEXT_SIZES = 12, 13, 14, 16, 18, 21, 24, 28
"""In pixels. Every other size is a multiple of the one in use."""
USUAL_TEXT_SIZE = 14


class Colours(NamedTuple):
    window: QColor
    paper: QColor
    sunken: QColor
    text: QColor
    muted: QColor
    line: QColor
    border: QColor
    primary: QColor
    """Fills the one filled button. White is written on it."""
    accent: QColor
    accent_soft: QColor
    good: QColor
    good_soft: QColor
    bad: QColor
    bad_soft: QColor
    warm: QColor
    table: QColor
    glass: QColor
    glass_edge: QColor
    cola: QColor
    foam: QColor
    water: QColor
    light_square: QColor
    dark_square: QColor
    piece: QColor
    ring: QColor


_LIGHT_AND_DARK = {
    "window": ("#f3f4f6", "#14171c"),
    "paper": ("#ffffff", "#1f242b"),
    "sunken": ("#e8eaee", "#2b313a"),
    "text": ("#1b212a", "#e9ecf0"),
    "muted": ("#565f6b", "#a9b2be"),
    "line": ("#e0e3e8", "#323943"),
    "border": ("#c5cad3", "#4d5663"),
    "primary": ("#1f5fa8", "#2f6fbe"),
    "accent": ("#1f5fa8", "#85b9f7"),
    "accent_soft": ("#e3edfa", "#24364d"),
    "good": ("#196b3c", "#72d39a"),
    "good_soft": ("#e2f3e8", "#1f3a2c"),
    "bad": ("#b3261e", "#ffa199"),
    "bad_soft": ("#fdecea", "#452626"),
    "warm": ("#96460d", "#f2b468"),
    "table": ("#f6f2eb", "#2a2c30"),
    "glass": ("#dce9f3", "#3b4856"),
    "glass_edge": ("#7d8d9c", "#9fb0c1"),
    "cola": ("#57240e", "#58240e"),
    "foam": ("#dcb482", "#dcb482"),
    "water": ("#58a9e0", "#3c8ccb"),
    "light_square": ("#f5eee0", "#c9c0ae"),
    "dark_square": ("#dccdb0", "#a89b82"),
    "piece": ("#2566b0", "#1f5aa0"),
    "ring": ("#a34c0e", "#6b2700"),
}
LIGHT, DARK = (
    Colours(**{name: QColor(pair[side]) for name, pair in _LIGHT_AND_DARK.items()})
    for side in (0, 1)
)
WHITE = QColor("white")
PRINT = LIGHT._replace(
    **dict.fromkeys(("text", "accent", "good", "ring", "primary"), QColor("black")),
    **dict.fromkeys(("muted", "piece", "glass_edge"), QColor("#404040")),
    **dict.fromkeys(("cola", "water"), QColor("#8c8c8c")),
    **dict.fromkeys(("dark_square", "foam"), QColor("#d9d9d9")),
    **dict.fromkeys(("table", "glass"), QColor("#f4f4f4")),
    light_square=WHITE,
    border=QColor("#b3b3b3"),
)
"""Greys that survive a photocopier."""


def current_colours() -> Colours:
    return DARK if QApplication.palette().color(Role.Window).lightness() < 128 else LIGHT


@cache
def load_fonts() -> None:
    """The typeface comes with the program, so that text fits the same on every system."""
    for path in (resources.FOLDER / "fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(path))


def font(pixels: int = USUAL_TEXT_SIZE) -> QFont:
    made = QFont(["Inter", "Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"])
    made.setPixelSize(pixels)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made


def use_theme(choice: str, pixels: int) -> None:
    """The choice is light or dark; anything else follows the system."""
    if choice not in ("light", "dark"):
        is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        choice = "dark" if is_dark else "light"
    colours = DARK if choice == "dark" else LIGHT
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    # Qt replaces a style sheet by restyling each widget once for every one of its ancestors.
    # Removing the old sheet first restyles each widget only twice, but then a widget may not hear
    # that its font has changed. So that is done only when the size stays the same.
    if app.font().pixelSize() == pixels:
        app.setStyleSheet("")
    # An explicit palette works everywhere; setColorScheme does nothing on a bare X server.
    app.setPalette(_palette(colours))
    app.setFont(font(pixels))
    app.setStyleSheet(_style_sheet(colours, pixels))


def _style_sheet(colours: Colours, pixels: int) -> str:
    sheet = Template((resources.FOLDER / "style.qss").read_text("utf-8"))
    names = {name: colour.name() for name, colour in colours._asdict().items()}
    sizes = {f"em{tenths}": f"{round(pixels * tenths / 10)}px" for tenths in range(1, 30)}
    knob = 3 * round(pixels * 0.4)  # the slider's groove and its two margins
    return sheet.substitute(
        names | sizes,
        disabled=blend(colours.muted, colours.window, 0.55).name(),
        primary_hover=colours.primary.darker(115).name(),
        raised=(colours.border if colours is DARK else colours.paper).name(),
        families=", ".join(f'"{family}"' for family in font().families()),
        fixed_family=QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family(),
        knob=f"{knob - 4}px",
        knob_radius=f"{knob // 2}px",
        icons=(resources.FOLDER / "icons").as_posix(),
    )


def _palette(colours: Colours) -> QPalette:
    palette = QPalette(colours.sunken, colours.window)
    for colour, roles in (
        (colours.paper, (Role.Base, Role.ToolTipBase)),
        (colours.window, (Role.AlternateBase,)),
        (colours.text, (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText)),
        (colours.primary, (Role.Highlight, Role.Accent)),
        (WHITE, (Role.HighlightedText,)),
        (colours.accent, (Role.Link,)),
        (colours.muted, (Role.PlaceholderText,)),
    ):
        for role in roles:
            palette.setColor(role, colour)
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(
            QPalette.ColorGroup.Disabled, role, blend(colours.muted, colours.window, 0.55)
        )
    return palette


def luminance(colour: QColor) -> float:
    linear = (
        ((part + 0.055) / 1.055) ** 2.4 for part in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def ink_on(ground: QColor) -> QColor:
    """Black or white, one of which has a contrast of 4.5 to 1 on any ground."""
    return QColor("black") if luminance(ground) > 0.179 else WHITE


def blend(one: QColor, other: QColor, part: float) -> QColor:
    return QColor.fromRgbF(
        one.redF() + (other.redF() - one.redF()) * part,
        one.greenF() + (other.greenF() - one.greenF()) * part,
        one.blueF() + (other.blueF() - one.blueF()) * part,
    )
