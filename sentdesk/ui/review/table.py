"""The table of rows. Whatever in QTableView would visit every row is kept out of it."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QItemSelectionRange, QPoint, Qt, Signal
from PySide6.QtGui import QFontMetrics, QHelpEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QToolTip

from sentdesk.project import Ids, Row, Sort, View
from sentdesk.ui import theme
from sentdesk.ui.i18n import label_name, tr
from sentdesk.ui.review.explanations import Explainer
from sentdesk.ui.review.model import TEXT, Index, RowsModel, cell_text
from sentdesk.ui.review.row_painter import PADDING, Place, RowPainter
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import plain_tooltip
from sentdesk.ui.wording import column_name, one_line

_ROWS_AHEAD = 2  # kept in sight below the current row
_ROWS_PREPARED = 8  # explained below the screen, so that they scroll in highlighted
_LARGE_SELECTION = 200
_TEXT_SHARE = 0.45  # of the table's width, at the least


def blocks(selection: QItemSelection) -> list[QItemSelectionRange]:
    return [selection.at(place) for place in range(selection.count())]


class RowsTable(QTableView):
    current_changed = Signal()
    selection_changed = Signal()

    def __init__(self, session: Session, explainer: Explainer) -> None:
        super().__init__()
        self._session, self._explainer = session, explainer
        self._query = session.ids_query
        self._fitting = self._seen = False
        self.chosen_widths: dict[str, int] = {"note": 0}  # 0 hides a column; a row with a note has a mark anyway
        self.rows = RowsModel(session, self)
        self.painter = RowPainter(session, explainer)
        self.setModel(self.rows)
        self.setProperty("role", "page")
        self.setAccessibleName(tr("Table of rows"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        # A Japanese input method would swallow the digits.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)

        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        # With the table's selection, the header would ask of every row whether a whole column is selected.
        for one in (header, self.verticalHeader()):
            one.setSelectionModel(QItemSelectionModel(self.rows, self))
        header.setHighlightSections(False)
        header.setSortIndicatorShown(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header.setAccessibleName(tr("Columns: click to sort, right-click to filter"))
        header.setToolTip(header.accessibleName())
        header.sectionClicked.connect(self._cycle_sort)
        header.sectionResized.connect(self._column_resized)

        session.ids_changed.connect(self._follow_ids)
        session.query_changed.connect(self._show_sort)
        session.model_changed.connect(self.fit_columns)
        session.rows_changed.connect(self.fit_columns)
        explainer.arrived.connect(self.viewport().update)
        explainer.layers_changed.connect(self._restyle)
        theme.events.changed.connect(self._restyle)
        self._restyle()
        self._show_sort()
        self.go_to(0)

    @property
    def position(self) -> int:
        return self.currentIndex().row()

    def current_row(self) -> Row | None:
        return self.rows.row_at(self.position) if 0 <= self.position < len(self.rows.ids) else None

    def selected_ids(self) -> Ids:
        """In the table's order; the current row, where nothing is selected."""
        chosen = np.zeros(len(self.rows.ids), np.bool_)
        for block in blocks(self.selectionModel().selection()):
            chosen[block.top() : block.bottom() + 1] = True
        if self.position >= 0 and not chosen.any():
            chosen[self.position] = True
        return self.rows.ids[chosen]

    def phrase_at(self, point: QPoint) -> str:
        """The highlighted word or phrase under `point`, if there is one."""
        index = self.indexAt(point)
        if index.column() != TEXT:
            return ""
        row = self.rows.row_at(index.row())
        run = self.painter.run_at(row, self.visualRect(index), point)
        span = run and (run.match or run.word)
        return row.text[span.start : span.end] if span else ""

    def go_to(self, position: int) -> None:
        if count := len(self.rows.ids):
            position = min(max(position, 0), count - 1)
            index = self.rows.index(position, TEXT)
            self.scrollTo(self.rows.index(min(position + _ROWS_AHEAD, count - 1), TEXT))
            flags = QItemSelectionModel.SelectionFlag
            self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)
            self.scrollTo(index)

    def set_lines(self, lines: int) -> None:
        self.painter.lines = lines
        self._restyle()

    def sort(self, sort: Sort | None) -> None:
        self._session.set_query(replace(self._session.query, sort=sort))

    def show_column(self, section: int, show: bool) -> None:
        key = str(self.rows.columns[section])
        self.chosen_widths.pop(key, None)
        if not show:
            self.chosen_widths[key] = 0
        self.fit_columns()

    def fit_columns(self) -> None:
        """Each column as wide as its first rows need, and the rest of the room to the text."""
        project, metrics = self._session.project, QFontMetrics(theme.font(0.92))
        width, unit = metrics.horizontalAdvance, metrics.height()
        sample = project.rows(range(1, min(project.row_count, 10) + 1))
        needs = {
            "id": width(str(project.row_count)) + unit,
            "label": max((width(label_name(label)) for label in project.labels), default=0) + unit + 22,
            "confidence": width(tr("Unreadable")) + unit,
            "note": 6 * unit,
        }
        self._fitting = True
        for section, column in enumerate(self.rows.columns):
            cells = (width(one_line(cell_text(row, column), 30)) + 2 for row in sample)
            need = needs[column] if isinstance(column, str) and column in needs else max(cells, default=0)
            title = self.fontMetrics().horizontalAdvance(column_name(project, column)) + 12
            chosen = self.chosen_widths.get(str(column))
            self.setColumnHidden(section, chosen == 0)
            self.setColumnWidth(section, chosen or min(max(need, title), 10 * unit) + 2 * PADDING)
        self._fit_text()

    def _fit_text(self) -> None:
        self._fitting = True
        if "text" not in self.chosen_widths:
            room, others = self.viewport().width(), self.horizontalHeader().length() - self.columnWidth(TEXT)
            self.setColumnWidth(TEXT, max(room - others, int(room * _TEXT_SHARE)))
        self._fitting = False

    def _column_resized(self, section: int, _before: int, width: int) -> None:
        if not self._fitting:
            self.chosen_widths[str(self.rows.columns[section])] = width

    def _restyle(self) -> None:
        self.painter.restyle()
        self.verticalHeader().setDefaultSectionSize(self.painter.row_height())
        self.fit_columns()
        self.viewport().update()

    def _cycle_sort(self, section: int) -> None:
        column, sort = self.rows.columns[section], self._session.query.sort
        if sort is None or sort.by != column:
            self.sort(Sort(column))
        else:
            self.sort(None if sort.descending else Sort(column, descending=True))

    def _show_sort(self) -> None:
        sort = self._session.query.sort
        order = Qt.SortOrder.DescendingOrder if sort and sort.descending else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicator(self.rows.columns.index(sort.by) if sort else -1, order)
        self.viewport().update()

    def _follow_ids(self) -> None:
        if self._query.search != self._session.ids_query.search:
            self.painter.restyle()
        same_query, self._query = self._query is self._session.ids_query, self._session.ids_query
        row_id = int(self.rows.ids[self.position]) if self.position >= 0 else 0
        rows_above = self.position - self.verticalScrollBar().value()
        if self.rows.set_ids(self._session.ids) and row_id and same_query:
            return
        self.updateGeometries()
        position = self.rows.position_of(row_id) if same_query else None
        if position is None:
            position = rows_above = self._first_to_do()
            rows_above = min(rows_above, _ROWS_AHEAD)
        self.verticalScrollBar().setValue(position - rows_above)
        self.go_to(position)
        self.viewport().update()
        self.current_changed.emit()
        self.selection_changed.emit()

    def _first_to_do(self) -> int:
        """A spot check goes on where it was left."""
        if self._query.view != View.SPOT_CHECK or not len(self.rows.ids):
            return 0
        return int(np.argmax(self._session.project.checked_labels(self.rows.ids) < 0))

    def currentChanged(self, current: Index, previous: Index) -> None:
        self._session.runner.give_way()
        super().currentChanged(current, previous)
        if current.row() != previous.row():
            self.current_changed.emit()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        # For a screen reader Qt lists every cell that changed.
        if all(block.height() <= _LARGE_SELECTION for change in (selected, deselected) for block in blocks(change)):
            super().selectionChanged(selected, deselected)
        self.viewport().update()
        self.selection_changed.emit()

    def scrollTo(self, index: Index, hint: QTableView.ScrollHint = QTableView.ScrollHint.EnsureVisible) -> None:
        """Only up and down: a click on a half-seen cell must not shift the labels out of sight."""
        sideways = self.horizontalScrollBar().value()
        super().scrollTo(index, hint)
        self.horizontalScrollBar().setValue(sideways)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._session.runner.give_way()
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # the mark of the selected row stays at the edge

    def keyboardSearch(self, search: str) -> None:
        """Qt's own would read every row for a stray letter."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        sideways = {Qt.Key.Key_Left.value: -60, Qt.Key.Key_Right.value: 60}.get(event.key())
        ends = {Qt.Key.Key_Home.value: 0, Qt.Key.Key_End.value: len(self.rows.ids)}
        if sideways:
            self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() + sideways)
        elif event.key() in ends and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.go_to(ends[event.key()])
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_text()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._seen:  # only now is its height known
            self._seen = True
            self.scrollTo(self.currentIndex(), QTableView.ScrollHint.PositionAtCenter)

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        index, tip = self.indexAt(event.pos()), ""
        if index.isValid():
            row, column = self.rows.row_at(index.row()), self.rows.columns[index.column()]
            tip = self.painter.tooltip(row, column, self.visualRect(index), event.pos())
        QToolTip.showText(event.globalPos(), plain_tooltip(tip), self)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        viewport, height, count = self.viewport(), self.painter.row_height(), len(self.rows.ids)
        first = max(self.rowAt(0), 0)
        past = first + viewport.height() // height + 1
        near = [self.rows.row_at(position) for position in range(first, min(past + _ROWS_PREPARED, count))]
        self._session.visible_ids = tuple(row.id for row in near)
        self._explainer.want(row.text for row in near)
        cells, selection = self._places(), self.selectionModel()
        with QPainter(viewport) as painter:
            for position, row in zip(range(first, past), near, strict=False):
                selected = selection.isSelected(self.rows.index(position, TEXT))
                picture = self.painter.picture(row, selected, cells, viewport.width(), self.devicePixelRatioF())
                painter.drawPixmap(0, self.rowViewportPosition(position), picture)
            if not near:
                painter.setPen(theme.colours().muted)
                painter.drawText(viewport.rect(), Qt.AlignmentFlag.AlignCenter, self.empty_message())

    def _places(self) -> list[Place]:
        last = self.columnAt(self.viewport().width() - 1)
        return [
            (self.rows.columns[section], self.columnViewportPosition(section), self.columnWidth(section))
            for section in range(max(self.columnAt(0), 0), last + 1 if last >= 0 else len(self.rows.columns))
            if not self.isColumnHidden(section)
        ]

    def empty_message(self) -> str:
        query = self._session.query
        if self._session.searching:
            return tr("Searching…")
        if query.search.strip() or query.filters:
            return tr("No rows match. Try other words, or take a filter off.")
        if query.view == View.SPOT_CHECK:
            return tr("No spot check yet. Start one from the Model menu.")
        if self._session.classifying:
            return tr("No rows yet. They appear as the model reads the file.")
        return tr("Nothing is left to check.") if query.view == View.TO_CHECK else tr("No rows in this view.")
