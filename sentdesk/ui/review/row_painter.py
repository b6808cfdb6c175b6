"""Draws each row of the table once, as a picture, and again only when it changes.

A delegate would run Python for every cell of every repaint: ten times the work, and a wait for the GIL each time.
"""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QPainter, QPixmap, QTextLayout, QTextOption

from sentdesk.models.results import Explanation
from sentdesk.predictions import Status
from sentdesk.project import Row
from sentdesk.ui import theme
from sentdesk.ui.i18n import label_name, tr
from sentdesk.ui.review import badges
from sentdesk.ui.review.explanations import Explainer
from sentdesk.ui.review.highlights import Run, describe, runs, text_layout, utf16_length
from sentdesk.ui.review.model import Column, cell_text
from sentdesk.ui.session import Session
from sentdesk.ui.wording import one_line

PADDING = 8
_CHARACTERS_A_LINE = 260  # more than fit a wide screen
_KEPT_LAYOUTS = 300
_KEPT_PICTURES = 90  # of one line: more than the tallest screen shows

Place = tuple[Column, int, int]  # a column, its left edge and its width


class _Laid(NamedTuple):
    explanation: Explanation | None
    layout: QTextLayout
    runs: list[tuple[int, Run]]  # each with the position where it ends
    cut: bool


def caution(row: Row) -> str:
    """Why the model's word on a row counts for little, if it does."""
    if row.status == Status.UNREADABLE:
        return tr("The model cannot read this text (another language, or only symbols). Please label it yourself.")
    if row.status == Status.FAILED:
        return tr("The model failed on this row. Please label it yourself.")
    return ""


def _inside(cell: QRect) -> QRect:
    return cell.adjusted(PADDING, 0, -PADDING, -1)


class RowPainter:
    def __init__(self, session: Session, explainer: Explainer) -> None:
        self._session, self._explainer = session, explainer
        self.lines = 1
        self._layouts: dict[tuple[str, int], _Laid] = {}
        self._pictures: dict[int, tuple[object, QPixmap]] = {}  # by row id, with all that each was drawn from
        self.restyle()

    def restyle(self) -> None:
        self._layouts.clear()
        self._pictures.clear()
        self._font, self._small = theme.font(1.04), theme.font(0.92)
        self._line_height = round(QFontMetrics(self._font).height() * 1.15)
        self._percent_width = QFontMetrics(self._small).horizontalAdvance("100%")

    def row_height(self) -> int:
        return self.lines * self._line_height + 10

    def picture(self, row: Row, selected: bool, cells: Sequence[Place], width: int, pixel_ratio: float) -> QPixmap:
        labels = self._session.project.labels
        source = (row, selected, self._explainer.get(row.text), labels, cells, width, pixel_ratio)
        drawn_from, picture = self._pictures.pop(row.id, (None, None))
        if picture is None or drawn_from != source:
            shades, height = theme.colours(), self.row_height()
            ground = QColor(shades.selection if selected else shades.surface)
            picture = QPixmap(math.ceil(width * pixel_ratio), math.ceil(height * pixel_ratio))
            picture.setDevicePixelRatio(pixel_ratio)
            picture.fill(ground)
            with QPainter(picture) as painter:
                painter.fillRect(0, height - 1, width, 1, shades.hover)
                painter.fillRect(0, 0, 3 * selected, height - 1, shades.accent)
                painter.setFont(self._small)
                for column, left, cell_width in cells:
                    self._paint_cell(painter, _inside(QRect(left, 0, cell_width, height)), row, column, ground)
        self._pictures[row.id] = (source, picture)
        if len(self._pictures) > _KEPT_PICTURES // self.lines:
            del self._pictures[next(iter(self._pictures))]
        return picture

    def _paint_cell(self, painter: QPainter, area: QRect, row: Row, column: Column, ground: QColor) -> None:
        shades = theme.colours()
        if column == "id":
            if row.note:
                badges.draw_icon(painter, area.adjusted(-2, 0, 0, 0), "note", shades.accent)
            badges.draw_text(painter, area, str(row.id), shades.muted, badges.RIGHT)
        elif column == "label":
            if row.label:
                badges.draw_label(painter, area, row.label, self._session.project.labels, bool(row.analyst))
        elif column == "confidence":
            self._paint_confidence(painter, area, row)
        elif column == "text" and row.text:
            self._paint_text(painter, area, row, ground)
        elif column == "text":
            badges.draw_text(painter, area, tr("No text"), shades.disabled)
        else:
            badges.draw_text(painter, area, one_line(cell_text(row, column), 120), shades.muted)

    def tooltip(self, row: Row, column: Column, cell: QRect, point: QPoint) -> str:
        if column == "id":
            return one_line(row.note, 600)
        if column == "label" and row.analyst and row.predicted:
            return tr("Checked by you. The model says {label}.", label=label_name(row.predicted))
        if column == "label" and row.label:
            return tr("Checked by you") if row.analyst else tr("The model's label, not yet checked")
        if column == "confidence" and (row.predicted or caution(row)):
            return caution(row) or tr("How sure the model is of {label}", label=label_name(row.predicted or ""))
        if column == "text" and (run := self.run_at(row, cell, point)):
            return describe(run, row.text) or one_line(row.text, 600)
        return one_line(cell_text(row, column), 600)

    def _paint_confidence(self, painter: QPainter, area: QRect, row: Row) -> None:
        shades = theme.colours()
        if row.status in (Status.UNREADABLE, Status.FAILED):
            side = badges.draw_icon(painter, area, "warning", shades.warning)
            badges.draw_text(painter, area.adjusted(side + 4, 0, 6, 0), tr("Unreadable"), shades.warning)
        elif row.predicted:
            overruled = row.analyst not in (None, row.predicted)
            colour = theme.label_colour(row.predicted, self._session.project.labels)
            meter = area.adjusted(0, 0, -self._percent_width - 6, 0)
            badges.draw_meter(painter, meter, row.confidence, theme.tint(colour, 0.35 if overruled else 0.8))
            ink = shades.disabled if overruled else shades.muted
            badges.draw_text(painter, area, cell_text(row, "confidence"), ink, badges.RIGHT)

    def _paint_text(self, painter: QPainter, area: QRect, row: Row, ground: QColor) -> None:
        laid = self._lay(row.text, area.width())
        painter.setClipRect(area)
        painter.setPen(QColor(theme.colours().text))
        laid.layout.draw(painter, self._origin(area, laid))
        if laid.cut:
            # The text fades out, since an ellipsis would have to cut through highlights.
            end = QRect(area.right() - 39, area.bottom() - self._line_height - 5, 40, self._line_height + 5)
            fade = QLinearGradient(end.left(), 0, end.right(), 0)
            fade.setStops([(0, theme.tint(ground, 0)), (1, ground)])
            painter.fillRect(end, fade)
        painter.setClipping(False)

    def _origin(self, area: QRect, laid: _Laid) -> QPointF:
        return QPointF(area.left(), area.top() + (area.height() - laid.layout.lineCount() * self._line_height) // 2)

    def run_at(self, row: Row, cell: QRect, point: QPoint) -> Run | None:
        area = _inside(cell)
        laid = self._lay(row.text, area.width())
        inside = QPointF(point) - self._origin(area, laid)
        if not laid.runs:
            return None
        line = laid.layout.lineAt(min(max(int(inside.y() // self._line_height), 0), laid.layout.lineCount() - 1))
        if not 0 <= inside.x() <= line.naturalTextWidth():
            return None
        position = line.xToCursor(inside.x(), line.CursorPosition.CursorOnCharacter)
        return next((run for end, run in laid.runs if position < end), None)

    def _lay(self, text: str, width: int) -> _Laid:
        explanation = self._explainer.get(text)
        laid = self._layouts.get((text, width))
        if laid is None or laid.explanation is not explanation:
            if len(self._layouts) > _KEPT_LAYOUTS:
                self._layouts.clear()
            laid = self._layouts[text, width] = self._lay_out(text, explanation, width)
        return laid

    def _lay_out(self, text: str, explanation: Explanation | None, width: int) -> _Laid:
        # No letter is much narrower than a quarter of the line's height, so the rest could never show.
        start = text[: self.lines * min(_CHARACTERS_A_LINE, 5 * width // self._line_height + 1)]
        pieces = runs(start, explanation, self._explainer.layers, self._session.ids_query.search)
        placed = list(zip(accumulate(utf16_length(run.shown) for run in pieces), pieces, strict=True))
        layout = text_layout(pieces, self._font)
        layout.setCacheEnabled(True)
        wrapping = QTextOption()
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(wrapping)
        baseline, cut = round(self._line_height * 0.74), False
        layout.beginLayout()
        for number in range(self.lines):
            if not (line := layout.createLine()).isValid():
                break
            # The last line runs past the edge, under the fade.
            line.setLineWidth(width + 8 * self._line_height * (number == self.lines - 1))
            # Fallback fonts differ in height: lining up the baselines keeps mixed scripts level.
            line.setPosition(QPointF(0, number * self._line_height + baseline - line.ascent()))
            cut = line.naturalTextWidth() > width
        layout.endLayout()
        return _Laid(explanation, layout, placed, cut)
