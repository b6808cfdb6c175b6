"""The table's model: an array of row ids, and a small cache of the rows near the screen."""

from typing import Any, Literal, TypeAlias

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from sentdesk.cells import shown
from sentdesk.project import Ids, Project, Row
from sentdesk.ui import theme
from sentdesk.ui.i18n import label_name, tr
from sentdesk.ui.session import Session
from sentdesk.ui.wording import column_name

Column: TypeAlias = Literal["id", "label", "confidence", "text", "note"] | int  # or one of the file's
Index: TypeAlias = QModelIndex | QPersistentModelIndex

TEXT = 3  # the place of the text column
_ROOT = QModelIndex()
_BLOCK = 16
_KEPT_ROWS = 512
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemNeverHasChildren
_DISPLAY, _SPOKEN = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole


def other_columns(project: Project) -> list[int]:
    """The file's columns that are not the text, stars first."""
    others = (index for index in range(len(project.columns)) if index not in project.roles.text)
    return sorted(others, key=lambda index: index != project.roles.stars)


def cell_text(row: Row, column: Column) -> str:
    match column:
        case "id":
            return str(row.id)
        case "label":
            return label_name(row.label) if row.label else ""
        case "confidence":
            return f"{row.confidence:.0%}" if row.predicted else ""
        case "text":
            return row.text
        case "note":
            return row.note
    return shown(row.cells[column])


class RowsModel(QAbstractTableModel):
    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.ids: Ids = session.ids
        self.columns = self._columns()
        self._rows: dict[int, Row] = {}  # by position
        self._filtered = theme.icon("filter", theme.LIGHT.accent)
        session.changed.connect(self._reread)  # before any panel that reads rows from here is connected
        session.rows_changed.connect(self._follow_columns)
        session.query_changed.connect(self._show_filters)

    def set_ids(self, ids: Ids) -> bool:
        """Returns whether the old rows kept their places, so that the selection did too."""
        count = len(self.ids)
        if not np.array_equal(self.ids, ids[:count]):
            self.beginResetModel()
            self.ids, self._rows = ids, {}
            self.endResetModel()
            return False
        if len(ids) > count:
            self.beginInsertRows(_ROOT, count, len(ids) - 1)
            self.ids = ids
            self.endInsertRows()
        return True

    def row_at(self, position: int) -> Row:
        if position not in self._rows:
            if len(self._rows) > _KEPT_ROWS:
                self._rows.clear()
            first = position - position % _BLOCK
            self._rows.update(enumerate(self._session.project.rows(self.ids[first : first + _BLOCK]), first))
        return self._rows[position]

    def position_of(self, row_id: int) -> int | None:
        found = np.flatnonzero(self.ids == row_id)
        return int(found[0]) if len(found) else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _SPOKEN) or not index.isValid():
            return None
        row, column = self.row_at(index.row()), self.columns[index.column()]
        if role == _SPOKEN and column == "label" and row.analyst:
            return tr("{label}, checked by you", label=cell_text(row, column))
        return cell_text(row, column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.columns):
            return None
        column, query = self.columns[section], self._session.query
        if role == Qt.ItemDataRole.DecorationRole and any(wanted.column == column for wanted in query.filters):
            return self._filtered
        return column_name(self._session.project, column) if role == _DISPLAY else None

    def _columns(self) -> list[Column]:
        return ["id", "label", "confidence", "text", *other_columns(self._session.project), "note"]

    def _reread(self) -> None:
        self._rows.clear()
        if len(self.ids):
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.ids) - 1, len(self.columns) - 1))

    def _follow_columns(self) -> None:
        """A file that is added may bring columns. They go before the note."""
        columns = self._columns()
        if len(columns) > len(self.columns):
            self.beginInsertColumns(_ROOT, len(self.columns) - 1, len(columns) - 2)
            self.columns = columns
            self.endInsertColumns()

    def _show_filters(self) -> None:
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self.columns) - 1)
