"""The focus label's share over time, above the number of rows."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QScrollBar

from sentdesk.insights import plotting, wording
from sentdesk.ui import theme
from sentdesk.ui.i18n import tr
from sentdesk.ui.insights.bars import PanelChart
from sentdesk.ui.insights.chart import CENTRE, RIGHT

# In lines of text.
_AXIS, _LINE_TOP, _LINE_BOTTOM, _BARS_TOP, _BARS_BOTTOM = 2.7, 2.0, 10.0, 11.2, 14.4
_NARROWEST_PERIOD = 0.45


class TrendChart(PanelChart):
    def __init__(self) -> None:
        super().__init__()
        # Counted back from the latest period, so that the view stays there as periods come.
        self.scroller = QScrollBar(Qt.Orientation.Horizontal, self)
        self.scroller.setAccessibleName(tr("Earlier periods"))
        self.scroller.setRange(0, 0)
        self.scroller.valueChanged.connect(self.redraw)

    def lines(self) -> float:
        return _BARS_BOTTOM + 2.1

    def redraw(self) -> None:
        super().redraw()
        self._fit_scroller()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_scroller()

    def _room(self) -> int:
        return max(int((self.width() / self.unit - _AXIS) / _NARROWEST_PERIOD), 1)

    def _fit_scroller(self) -> None:
        hidden = max(len(self.panel.order) - self._room(), 0) if self.ready else 0
        self.scroller.setRange(-hidden, 0)
        self.scroller.setPageStep(self._room())
        self.scroller.setVisible(hidden > 0)
        left, height = int(_AXIS * self.unit), self.scroller.sizeHint().height()
        self.scroller.setGeometry(left, self.height() - height, self.width() - left, height)

    def groups(self) -> list[int]:
        return self.panel.order[: len(self.panel.order) + self.scroller.value()][-self._room() :]

    def draw(self, painter: QPainter) -> None:
        table, shown, unit = self.panel.breakdown, self.groups(), self.unit
        stack = wording.focus_first(self.analysis)
        self.legend(painter, stack)
        ticks = plotting.share_ticks(table, shown, self.analysis.focus)
        tallest, width = max(int(table.totals[shown].max()), 1), self.width() - _AXIS * unit
        reach = self.fontMetrics().horizontalAdvance(self.group_name(shown[-1])) / 2 + unit / 3  # of a caption
        pitch = min(width / len(shown), (width - reach) / (len(shown) - 0.5))
        across = {period: _AXIS * unit + (place + 0.5) * pitch for place, period in enumerate(shown)}

        grid = [(self._height(tick, ticks[-1]), f"{tick:.0%}") for tick in ticks]
        for y, caption in [*grid, (_BARS_TOP * unit, f"{tallest:,}"), (_BARS_BOTTOM * unit, "0")]:
            self.rule(painter, y, _AXIS * unit)
            self.small(painter, QRectF(-unit, y - unit / 2, (_AXIS + 0.7) * unit, unit), caption, RIGHT)
        for period in plotting.captioned(shown, int(len(shown) * pitch / (2 * reach))):
            area = QRectF(across[period] - reach, (_BARS_BOTTOM + 0.2) * unit, 2 * reach, unit)
            self.small(painter, area, self.group_name(period), CENTRE)
        for run in plotting.unbroken_runs(table, shown):
            self._draw_line(painter, {period: across[period] for period in run}, ticks[-1], pitch)
            for period in run:
                self._draw_bar(painter, period, across[period], pitch, tallest)

    def _height(self, share: float, top: float) -> float:
        return (_LINE_BOTTOM - min(share / top, 1) * (_LINE_BOTTOM - _LINE_TOP)) * self.unit

    def _draw_line(self, painter: QPainter, across: dict[int, float], top: float, pitch: float) -> None:
        focus = self.analysis.focus
        shares = [(x, self.panel.breakdown.share(period, focus)) for period, x in across.items()]
        # A period that stands alone gets a strip for its interval.
        edges = shares if len(shares) > 1 else [(shares[0][0] + side, shares[0][1]) for side in (-3, 3)]
        band = [QPointF(x, self._height(share.high, top)) for x, share in edges]
        band += [QPointF(x, self._height(share.low, top)) for x, share in reversed(edges)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.tint(self.colour(focus), 0.15))
        painter.drawPolygon(band)
        points = [QPointF(x, self._height(share.value, top)) for x, share in shares]
        painter.setPen(QPen(self.colour(focus), 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(points)
        painter.setPen(QPen(QColor(theme.colours().surface), 1))
        painter.setBrush(self.colour(focus))
        for point in points:
            painter.drawEllipse(point, min(4, pitch / 3), min(4, pitch / 3))

    def _draw_bar(self, painter: QPainter, period: int, x: float, pitch: float, tallest: int) -> None:
        table, title, unit = self.panel.breakdown, self.group_title(period), self.unit
        over_line = QRectF(x - pitch / 2, _LINE_TOP * unit - 5, pitch, (_LINE_BOTTOM - _LINE_TOP) * unit + 10)
        self.mark_cell(over_line, table, period, title, self.analysis.focus)
        whole = QRectF(x - pitch / 2, _BARS_TOP * unit - 4, pitch, (_BARS_BOTTOM - _BARS_TOP + 1.5) * unit)
        self.mark_cell(whole, table, period, title)
        bottom, width = _BARS_BOTTOM * unit, min(0.72 * pitch, 2.2 * unit)
        for label in wording.focus_first(self.analysis):
            if height := table.counts[period, label] / tallest * (_BARS_BOTTOM - _BARS_TOP) * unit:
                bottom -= height
                part = QRectF(x - width / 2, bottom, width, height)
                self.box(painter, part, self.colour(label), 0)
                self.mark_cell(part, table, period, title, label)
