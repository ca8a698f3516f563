"""Text that grows with its widget, so that a whole classroom can read it from a projector."""

from PySide6.QtCore import QSize, QSizeF


def enlarged_em(usual_em: float, size: QSize | QSizeF, ems_across: int, ems_down: int) -> float:
    """Return the size of the text, in pixels, for a picture of this size.

    The text has its usual size until the picture is more than `ems_across` ems wide and `ems_down`
    ems high. Beyond that, the text grows in proportion to the picture.
    """
    return max(usual_em, min(size.width() / ems_across, size.height() / ems_down))
