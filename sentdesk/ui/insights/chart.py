"""What all charts share: marks that open their rows by mouse or keyboard, and a few ways of drawing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from sentdesk.insights import wording
from sentdesk.insights.analysis import Analysis
from sentdesk.insights.breakdown import Breakdown, Ints, Name
from sentdesk.insights.intervals import Estimate
from sentdesk.ui import theme
from sentdesk.ui.i18n import label_name, render, tr
from sentdesk.ui.widgets import plain_tooltip
from sentdesk.ui.wording import one_line

LEFT, RIGHT, CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter
SMALL = 0.9
_STEPS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1}


def say(name: Name) -> str:
    """A name or a sentence, translated if it is ours, on one line."""
    return one_line(name if isinstance(name, str) else render(name), 200)


class Mark(NamedTuple):
    area: QRectF
    rows: Callable[[], Ints]
    title: str  # names those rows in the review table
    detail: str


class Canvas(QWidget):
    """A subclass paints in `draw`, where it also lays down its marks, and tells its height in `lines`."""

    opened = Signal(object, str)

    def __init__(self) -> None:
        super().__init__()
        self.marks: list[Mark] = []
        self.plain = False  # while its picture is taken
        self._current: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        theme.events.changed.connect(self.redraw)

    @property
    def ready(self) -> bool:
        """Whether there is anything to draw yet."""
        return True

    def redraw(self) -> None:
        self.marks, self._current = [], None
        self.updateGeometry()
        self.update()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def lines(self) -> float:
        raise NotImplementedError

    @property
    def unit(self) -> float:
        """About a line of text. Sizes are in these, so that they follow the text size."""
        return round(theme.font().pointSizeF() * self.logicalDpiY() / 72 * 1.4)

    def sizeHint(self) -> QSize:
        return QSize(int(18 * self.unit), int(self.lines() * self.unit) + 1 if self.ready else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.ready:
            return
        self.marks = []
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)
            if (mark := self._current_mark()) and not self.plain:
                painter.setPen(QPen(QColor(theme.colours().accent), 1.5))
                painter.setBrush(theme.tint(theme.colours().accent, 0.08))
                painter.drawRoundedRect(mark.area.intersected(QRectF(self.rect()).adjusted(1, 1, -1, -1)), 4, 4)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._mark_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._point_at(self._mark_at(event.position()))
            self._open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS and self.marks:
            step = _STEPS[Qt.Key(event.key())]
            self._point_at(0 if self._current is None else (self._current + step) % len(self.marks))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._open()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._point_at(0)
        elif event.type() == QEvent.Type.FocusOut:
            self._point_at(None)
        elif isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._point_at(self._mark_at(QPointF(event.pos())))
            mark = self._current_mark()
            QToolTip.showText(event.globalPos(), plain_tooltip(f"{mark.title}\n{mark.detail}" if mark else ""), self)
            return True
        return super().event(event)

    def _mark_at(self, point: QPointF) -> int | None:
        """The last one laid down lies on top."""
        return next((at for at in reversed(range(len(self.marks))) if self.marks[at].area.contains(point)), None)

    def _current_mark(self) -> Mark | None:
        return self.marks[self._current] if self._current is not None and self._current < len(self.marks) else None

    def _point_at(self, index: int | None) -> None:
        if index != self._current:
            self._current = index
            mark = self._current_mark()
            self.setCursor(Qt.CursorShape.PointingHandCursor if mark else Qt.CursorShape.ArrowCursor)
            self.setAccessibleDescription(f"{mark.title}. {mark.detail}" if mark else "")
            self.update()

    def _open(self) -> None:
        if mark := self._current_mark():
            self.opened.emit(mark.rows(), mark.title)

    def text(
        self,
        painter: QPainter,
        area: QRectF,
        text: str,
        align: Qt.AlignmentFlag = LEFT,
        colour: QColor | str = "",
        scale: float = 1.0,
        bold: bool = False,
        cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight,
    ) -> float:
        """One line, cut short to fit. Returns its width."""
        painter.setFont(theme.font(scale, bold))
        painter.setPen(QColor(colour or theme.colours().text))
        metrics = QFontMetricsF(painter.font(), self)
        fitted = metrics.elidedText(text, cut, area.width())
        width = metrics.horizontalAdvance(fitted)
        # By the baseline, since a fallback font's taller line would shift Japanese against figures beside it.
        x = area.left() + (area.width() - width) * {LEFT: 0, CENTRE: 0.5, RIGHT: 1}[align]
        painter.drawText(QPointF(x, round(area.center().y() + metrics.capHeight() / 2)), fitted)
        return width

    def small(self, painter: QPainter, area: QRectF, text: str, align: Qt.AlignmentFlag = LEFT) -> float:
        return self.text(painter, area, text, align, theme.colours().muted, SMALL)

    def box(self, painter: QPainter, area: QRectF, colour: QColor | str, radius: float = 3) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(area, radius, radius)

    def rule(self, painter: QPainter, y: float, left: float = 0) -> None:
        painter.fillRect(QRectF(left, round(y), self.width() - left, 1), QColor(theme.colours().hover))

    def whisker(self, painter: QPainter, bar: QRectF, share: Estimate) -> None:
        """The interval of the bar's first part, just above it."""
        left, right, y = bar.left() + share.low * bar.width(), bar.left() + share.high * bar.width(), bar.top() - 3.5
        painter.setPen(QPen(QColor(theme.colours().text), 1))
        painter.drawLine(QPointF(left, y), QPointF(right, y))
        for x in (left, right):
            painter.drawLine(QPointF(x, y - 2), QPointF(x, y + 2))


class Chart(Canvas):
    """A canvas that draws from an analysis."""

    _analysis: Analysis | None = None

    @property
    def ready(self) -> bool:
        return self._analysis is not None

    @property
    def analysis(self) -> Analysis:
        assert self._analysis is not None
        return self._analysis

    def present(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self.redraw()

    def label(self, label: int) -> str:
        return label_name(self.analysis.rows.labels[label])

    def colour(self, label: int) -> QColor:
        labels = self.analysis.rows.labels
        return theme.label_colour(labels[label], labels)

    def mark_cell(self, area: QRectF, table: Breakdown, group: int, name: str, label: int | None = None) -> None:
        """Makes an area open a group's rows, or those of them with one label."""
        total = int(table.totals[group])
        if label is None:
            self.marks.append(Mark(area, lambda: table.rows(group), name, render(wording.row_count(total))))
        elif count := int(table.counts[group, label]):
            share = table.share(group, label)
            detail = tr(
                "{count:,} of {total:,} rows: {share} (95% interval {interval})",
                count=count,
                total=total,
                share=wording.percent(share.value),
                interval=wording.interval(share),
            )
            title = " · ".join(filter(None, (name, self.label(label))))
            self.marks.append(Mark(area, lambda: table.rows(group, label), title, detail))

    def key(self, painter: QPainter, area: QRectF, label: int, scale: float = SMALL, bold: bool = False) -> float:
        """A label's colour and name. Returns their width."""
        side = 0.5 * self.unit
        self.box(painter, QRectF(area.left(), area.center().y() - side / 2, side, side), self.colour(label), 2)
        beside = area.adjusted(1.6 * side, 0, 0, 0)
        return 1.6 * side + self.text(painter, beside, self.label(label), scale=scale, bold=bold)

    def legend(self, painter: QPainter, labels: Sequence[int]) -> None:
        x, room = 0.0, self.width() / len(labels)
        for at, label in enumerate(labels):
            x += self.key(painter, QRectF(x, 0, (at + 1) * room - x, self.unit), label) + 0.8 * self.unit
