"""Text that grows with its widget, so that a whole classroom can read it from a projector."""

from PySide6.QtCore import QSize, QSizeF


def enlarged_em(usual_em: float, size: QSize | QSizeF, ems_across: int, ems_down: int) -> float:
    """Return the largest em at which so many fit across and down, but at least the usual one."""
    return max(usual_em, min(size.width() / ems_across, size.height() / ems_down))
