"""Shares as tiles, as stacked bars, and as a table of shaded cells."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent

from sentdesk.insights import wording
from sentdesk.insights.wording import Panel
from sentdesk.insights.words import Example
from sentdesk.ui import theme
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.insights.chart import CENTRE, RIGHT, Chart, say

_HEADER = 2.6  # lines above the first bar


class Tiled(Chart):
    """One tile for each label, in as many rows as the width calls for."""

    narrowest = 8.5

    def across(self) -> int:
        count = len(self.analysis.rows.labels)
        return math.ceil(count / math.ceil(count / max(self.width() // (self.narrowest * self.unit), 1)))

    def tile_rows(self) -> int:
        return math.ceil(len(self.analysis.rows.labels) / self.across())

    def tile(self, place: int, height: float) -> QRectF:
        gap = 1.2 * self.unit
        width = (self.width() + gap) / self.across()
        row, column = divmod(place, self.across())
        return QRectF(column * width, row * height * self.unit, width - gap, height * self.unit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()


class ShareTiles(Tiled):
    _HEIGHT = 5.3

    def lines(self) -> float:
        return self._HEIGHT * self.tile_rows()

    def draw(self, painter: QPainter) -> None:
        overall, unit = self.analysis.overall, self.unit
        for label in range(len(overall.labels)):
            tile, share = self.tile(label, self._HEIGHT), overall.share(0, label)
            left, top, width = tile.left() + 4, tile.top() + 4, tile.width() - 8
            self.key(painter, QRectF(left, top, width, unit), label, scale=1.0)
            figure = QRectF(left, top + unit, width, 2 * unit)
            self.text(painter, figure, wording.percent(share.value), scale=2.0, bold=True)
            bar = QRectF(left, round(top + 3.25 * unit), width, 0.45 * unit)
            self.box(painter, bar, theme.colours().hover)
            self.box(painter, QRectF(left, bar.top(), width * share.value, bar.height()), self.colour(label))
            self.whisker(painter, bar, share)
            count = render(wording.row_count(overall.counts[0, label]))
            self.small(painter, QRectF(left, top + 3.9 * unit, width, unit), f"{count} · {wording.interval(share)}")
            self.mark_cell(tile, overall, 0, "", label)


class PanelChart(Chart):
    """A line for each of a panel's first groups."""

    def __init__(self) -> None:
        super().__init__()
        self.panel: Panel
        self.most = 10

    def groups(self) -> list[int]:
        return self.panel.order[: self.most]

    def group_name(self, group: int) -> str:
        return say(self.panel.breakdown.names[group])

    def group_title(self, group: int) -> str:
        return f"{say(self.panel.column)}: {self.group_name(group)}"


class StackedBars(PanelChart):
    def __init__(self) -> None:
        super().__init__()
        self.examples: Sequence[Sequence[Example]] = ()

    def _pitch(self) -> float:
        return 2.5 if self.examples else 1.6

    def lines(self) -> float:
        return _HEADER + self._pitch() * len(self.groups())

    def draw(self, painter: QPainter) -> None:
        table, focus, unit = self.panel.breakdown, self.analysis.focus, self.unit
        stack = wording.focus_first(self.analysis)
        self.legend(painter, stack)
        longest = max(self.fontMetrics().horizontalAdvance(self.group_name(group)) for group in self.groups())
        names = min(max(longest + unit / 2, 4 * unit), 0.32 * self.width())
        edges = [0, names, names + 3 * unit, self.width() - 9.6 * unit, self.width() - 4.7 * unit, self.width()]

        def cells(top: float, height: float) -> list[QRectF]:
            return [QRectF(left, top, right - left, height) for left, right in pairwise(edges)]

        name, rows, _, figure, interval = cells(1.4 * unit, unit)
        self.small(painter, name, say(self.panel.column))
        self.small(painter, rows, tr("Rows"), RIGHT)
        self.small(painter, figure.adjusted(-3 * unit, 0, 0, 0), self.label(focus), RIGHT)
        self.small(painter, interval, tr("95% interval"), RIGHT)
        for place, group in enumerate(self.groups()):
            top, title, share = (
                (_HEADER + place * self._pitch()) * unit,
                self.group_title(group),
                table.share(group, focus),
            )
            name, rows, bar, figure, interval = cells(top, 1.6 * unit)
            self.rule(painter, top)
            # Long names of products often differ only at their ends.
            self.text(painter, name, self.group_name(group), cut=Qt.TextElideMode.ElideMiddle)
            self.text(painter, rows, f"{table.totals[group]:,}", RIGHT)
            counted = self.text(painter, figure, wording.percent(share.value), RIGHT, bold=True)
            beside = figure.adjusted(-unit / 2, 0, -max(counted, 2.3 * unit) - 0.3 * unit, 0)
            self.small(painter, beside, f"{table.counts[group, focus]:,}", RIGHT)
            self.small(painter, interval, wording.interval(share), RIGHT)
            self.mark_cell(name.united(rows).adjusted(0, 0, 4, 0), table, group, title)
            self.mark_cell(figure.united(interval), table, group, title, focus)
            bar.adjust(0.7 * unit, round(0.55 * unit), -0.4 * unit, -round(0.35 * unit))
            self._draw_bar(painter, bar, group, stack)
            if self.examples and self.examples[group]:
                quote = QRectF(bar.left(), top + 1.35 * unit, self.width() - bar.left(), unit)
                self.small(painter, quote, say(self.examples[group][0].sentence))
                self.mark_cell(quote, table, group, title, focus)

    def _draw_bar(self, painter: QPainter, bar: QRectF, group: int, stack: Sequence[int]) -> None:
        table, left = self.panel.breakdown, bar.left()
        for label in stack:
            if width := bar.width() * table.counts[group, label] / table.totals[group]:
                part = QRectF(left, bar.top(), width, bar.height())
                self.box(painter, part.adjusted(0, 0, -min(1, width / 2), 0), self.colour(label), 2)
                self.mark_cell(part.adjusted(0, -2, 0, 2), table, group, self.group_title(group), label)
                left += width
        self.whisker(painter, bar, table.share(group, stack[0]))


class ShadedTable(PanelChart):
    _PITCH = 1.9

    def lines(self) -> float:
        return 1.4 + self._PITCH * len(self.groups())

    def draw(self, painter: QPainter) -> None:
        table, unit = self.panel.breakdown, self.unit
        first = 6.5 * unit
        width = (self.width() - first) / len(table.labels)
        self.small(painter, QRectF(0, 0, 3.5 * unit, unit), say(self.panel.column))
        self.small(painter, QRectF(0, 0, first - 0.7 * unit, unit), tr("Rows"), RIGHT)
        for label in range(len(table.labels)):
            self.small(painter, QRectF(first + label * width, 0, width, unit), self.label(label), CENTRE)
        for place, group in enumerate(self.groups()):
            heading = QRectF(0, (1.4 + place * self._PITCH) * unit, first - 0.7 * unit, self._PITCH * unit)
            self.text(painter, heading, self.group_name(group))
            self.text(painter, heading, f"{table.totals[group]:,}", RIGHT)
            self.mark_cell(heading.adjusted(0, 0, 4, 0), table, group, self.group_title(group))
            for label, count in enumerate(table.counts[group].tolist()):
                cell = QRectF(first + label * width, heading.top(), width, heading.height()).adjusted(1, 1, -1, -1)
                share = count / table.totals[group]
                self.box(painter, cell, theme.tint(self.colour(label), 0.04 + 0.46 * share), 4)
                figures = f"{count:,}  ({share:.0%})" if count and width > 5.5 * unit else f"{count:,}"
                self.text(painter, cell, figures, CENTRE, "" if count else theme.colours().muted, bold=share >= 0.5)
                self.mark_cell(cell, table, group, self.group_title(group), label)
