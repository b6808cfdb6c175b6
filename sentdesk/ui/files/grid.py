"""A read-only table of users' text, for the dialogs here."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from sentdesk.ui import theme
from sentdesk.ui.widgets import plain_tooltip
from sentdesk.ui.wording import one_line

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class GridModel(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.show([], 0, lambda row: [])

    def show(
        self, titles: Sequence[str], count: int, row_at: Callable[[int], Sequence[str]], marked: Collection[int] = ()
    ) -> None:
        self.beginResetModel()
        self._titles, self._count, self._row_at, self._marked = titles, count, row_at, marked
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._titles)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return one_line(self._row_at(index.row())[index.column()], 200)
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tooltip(self._row_at(index.row())[index.column()][:1000])
        if role == Qt.ItemDataRole.BackgroundRole and index.column() in self._marked:
            return theme.tint(theme.colours().accent, 0.1)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return self._titles[section]
        return None


class Grid(QTableView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows = GridModel(self)
        self.setModel(self.rows)
        self.setAccessibleName(name)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(20)
