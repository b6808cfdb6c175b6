"""The Models tab's drawings: estimates as bars, a confusion matrix, and accuracy against labels given."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from sentdesk.insights.intervals import Estimate
from sentdesk.ui import theme
from sentdesk.ui.i18n import label_name, tr
from sentdesk.ui.insights.chart import CENTRE, RIGHT, SMALL, Canvas, Mark
from sentdesk.ui.models import names
from sentdesk.ui.models.standings import Point


class Bar(NamedTuple):
    name: str
    estimate: Estimate
    label: str = ""  # lends its colour
    faded: bool = False


class EstimateBars(Canvas):
    _PITCH = 1.6

    def __init__(self, bars: Sequence[Bar]) -> None:
        super().__init__()
        self.bars = bars
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName("; ".join(f"{bar.name}: {names.estimate(bar.estimate)}" for bar in bars))

    def lines(self) -> float:
        return self._PITCH * len(self.bars)

    def draw(self, painter: QPainter) -> None:
        unit, shades, labels = self.unit, theme.colours(), [bar.label for bar in self.bars]
        longest = max(self.fontMetrics().horizontalAdvance(bar.name) for bar in self.bars)
        left, right = min(longest + unit, 0.35 * self.width()), self.width() - 7.6 * unit
        for place, (name, estimate, label, faded) in enumerate(self.bars):
            top, height = place * self._PITCH * unit, self._PITCH * unit
            colour = theme.label_colour(label, labels) if label else shades.disabled if faded else shades.accent
            track = QRectF(left, top + 0.45 * unit, right - left, 0.7 * unit)
            self.text(painter, QRectF(0, top, left - 4, height), name)
            self.box(painter, track, shades.hover)
            self.box(painter, QRectF(left, track.top(), track.width() * estimate.value, track.height()), colour)
            self.whisker(painter, track, estimate)
            self.text(painter, QRectF(right, top, 2.6 * unit, height), f"{estimate.value:.0%}", RIGHT, bold=True)
            self.small(painter, QRectF(right + 2.6 * unit, top, 5 * unit, height), names.span(estimate), RIGHT)


class ConfusionMatrix(Canvas):
    _HEADER, _PITCH = 2.3, 1.6

    def __init__(self, title: str, labels: Sequence[str], counts: Sequence[Sequence[int]]) -> None:
        super().__init__()
        self.title, self.names, self.counts = title, [label_name(label) for label in labels], counts
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(title)
        self.setAccessibleDescription("; ".join(f"{name}: {row}" for name, row in zip(self.names, counts, strict=True)))

    def lines(self) -> float:
        return self._HEADER + self._PITCH * len(self.names)

    def draw(self, painter: QPainter) -> None:
        unit, shades, count = self.unit, theme.colours(), len(self.names)
        longest = max(map(self.fontMetrics().horizontalAdvance, [*self.names, tr("You said")]))
        # Where the names do not fit above the columns, their numbers stand for them.
        numbered = (self.width() - longest - unit) / count < min(longest * SMALL, 3.5 * unit)
        left = min(longest + (1 + numbered) * unit, 0.35 * self.width())
        width = (self.width() - left) / count
        self.text(painter, QRectF(left, 0, self.width() - left, unit), self.title, CENTRE, bold=True)
        self.small(painter, QRectF(0, 1.2 * unit, left, unit), tr("You said"))
        for place, name in enumerate(self.names):
            above = QRectF(left + place * width, 1.2 * unit, width, unit)
            self.small(painter, above, str(place + 1) if numbered else name, CENTRE)
            beside = QRectF(0, (self._HEADER + place * self._PITCH) * unit, left - 4, self._PITCH * unit)
            self.text(painter, beside, f"{place + 1}  {name}" if numbered else name)
        for true, said in product(range(count), repeat=2):
            rows, top = self.counts[true][said], (self._HEADER + true * self._PITCH) * unit
            cell = QRectF(left + said * width, top, width, self._PITCH * unit).adjusted(1, 1, -1, -1)
            strength = 0.12 + 0.28 * rows / max(sum(self.counts[true]), 1)
            wash = theme.tint(shades.good if true == said else shades.warning, strength) if rows else shades.window
            self.box(painter, cell, wash, 4)
            self.text(painter, cell, f"{rows:,}", CENTRE, "" if rows else shades.disabled, bold=true == said)


class Curve(Canvas):
    _AXIS, _TOP, _BOTTOM = 2.7, 1.2, 8.4

    def __init__(self) -> None:
        super().__init__()
        self.points: Sequence[Point] = ()
        self.selected = 0

    def lines(self) -> float:
        return self._BOTTOM + 2.4

    def draw(self, painter: QPainter) -> None:
        if not self.points:
            return
        unit, accent = self.unit, QColor(theme.colours().accent)
        lowest = min(point.accuracy.low for point in self.points)
        step = next(step for step in (0.02, 0.05, 0.1, 0.2) if 1 - lowest <= 5 * step + 1e-9)
        steps = max(math.ceil((1 - lowest) / step), 2)
        most, left = max(self.points[-1].labels, 1), (self._AXIS + 1.2) * unit

        def down(share: float) -> float:
            return (self._TOP + (1 - share) / (steps * step) * (self._BOTTOM - self._TOP)) * unit

        for share in (1 - tick * step for tick in range(steps + 1)):
            self.rule(painter, down(share), self._AXIS * unit)
            caption = QRectF(0, down(share) - unit / 2, (self._AXIS - 0.3) * unit, unit)
            self.small(painter, caption, f"{abs(share):.0%}", RIGHT)
        below = QRectF(left, (self._BOTTOM + 1.4) * unit, self.width() - left, unit)
        self.small(painter, below, tr("Labels given"), CENTRE)
        room = self.width() - left - 1.6 * unit
        places = [QPointF(left + room * point.labels / most, down(point.accuracy.value)) for point in self.points]
        painter.setPen(QPen(accent, 2))
        painter.drawPolyline(places)
        captioned_to = -math.inf
        for point, place in zip(self.points, places, strict=True):
            top, bottom, x = down(point.accuracy.high), down(point.accuracy.low), place.x()
            self.box(painter, QRectF(x - 3, top, 6, bottom - top), theme.tint(accent, 0.22))
            painter.setPen(QPen(accent, 2))
            painter.setBrush(accent if point.version.id == self.selected else QColor(theme.colours().surface))
            painter.drawEllipse(place, 4.5, 4.5)
            if x - captioned_to > 2.4 * unit:
                captioned_to = x
                for y, words in ((0, f"v{point.version.id}"), (self._BOTTOM + 0.3, f"{point.labels:,}")):
                    self.small(painter, QRectF(x - 1.6 * unit, y * unit, 3.2 * unit, unit), words, CENTRE)
            self._mark(QRectF(x - 9, top - 6, 18, bottom - top + 12), point)

    def _mark(self, area: QRectF, point: Point) -> None:
        title = tr("Spot-check rows that {version} gets wrong", version=names.version_name(point.version))
        detail = f"{names.origin(point.version)} · {names.estimate(point.accuracy)}"
        self.marks.append(Mark(area, lambda: point.wrong, title, detail))
