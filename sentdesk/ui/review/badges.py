"""The drawn shapes of labels. Each has a name or a sign, so that colour is never the only cue."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from sentdesk.ui import theme
from sentdesk.ui.i18n import label_name

LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
_ICONS = {"positive": "plus", "negative": "minus", "offensive": "warning"}


def label_icon(label: str) -> str:
    return _ICONS.get(label, "dot")


def fill_rounded(painter: QPainter, area: QRect | QRectF, colour: QColor, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(area, radius, radius)


def draw_text(painter: QPainter, area: QRect, text: str, colour: QColor | str, align: Qt.AlignmentFlag = LEFT) -> None:
    painter.setPen(QColor(colour))
    painter.drawText(area, align, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width()))


def draw_icon(painter: QPainter, area: QRect, name: str, colour: str) -> int:
    """Draw at the left of `area`, as tall as a capital letter and a half. Returns the width."""
    side = round(painter.fontMetrics().height() * 0.8)
    theme.drawing(name, colour).render(painter, QRectF(area.left(), area.center().y() + 1 - side / 2, side, side))
    return side


def draw_label(painter: QPainter, area: QRect, label: str, labels: Sequence[str], checked: bool = False) -> None:
    """A pill at the left of `area`: solid with a tick for the analyst's label, pale for the model's."""
    colour, name, metrics = theme.label_colour(label, labels), label_name(label), painter.fontMetrics()
    height = metrics.height() + 4
    icon = "check" if checked else label_icon(label)
    width = min(metrics.horizontalAdvance(name) + height + 16, area.width())
    pill = QRect(area.left(), area.center().y() + 1 - height // 2, width, height)
    fill_rounded(painter, pill, colour if checked else theme.tint(colour, 0.13), height / 2)
    ink = theme.colours().surface if checked else colour.name()
    side = draw_icon(painter, pill.adjusted(7, 0, 0, 0), icon, ink)
    draw_text(painter, pill.adjusted(side + 11, 0, -4, 0), name, ink)


def draw_mark(painter: QPainter, area: QRect, label: str, labels: Sequence[str]) -> None:
    """A disc with the label's sign, or else its number, where there is no room for its name."""
    colour, side = theme.label_colour(label, labels), min(painter.fontMetrics().height(), area.width() - 2)
    disc = QRect(0, 0, side, side)
    disc.moveCenter(area.center() + QPoint(0, 1))
    fill_rounded(painter, disc, theme.tint(colour, 0.18), side / 2)
    if label in _ICONS or label == "neutral" or label not in labels:
        theme.drawing(label_icon(label), colour.name()).render(painter, disc.adjusted(2, 2, -2, -2))
    else:
        draw_text(painter, disc, str(labels.index(label) + 1), colour, Qt.AlignmentFlag.AlignCenter)


def draw_meter(painter: QPainter, area: QRect, share: float, colour: QColor) -> None:
    """A thin bar across the middle of `area`."""
    track = QRectF(area.left(), area.center().y() - 1, area.width(), 4)
    fill_rounded(painter, track, QColor(theme.colours().border), 2)
    track.setWidth(track.width() * share)
    fill_rounded(painter, track, colour, 2)
