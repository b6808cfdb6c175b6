"""The Review tab's commands, in the menu bar and under the right mouse button."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from sentdesk.project import Ids, Query, Sort, View
from sentdesk.ui.i18n import counted, label_name, tr
from sentdesk.ui.preferences import add_choices, recall
from sentdesk.ui.review.copying import tab_separated
from sentdesk.ui.review.dictionary import DictionaryDialog, add_word_entries
from sentdesk.ui.review.filters import FilterDialog
from sentdesk.ui.review.labelling import single_key
from sentdesk.ui.review.model import TEXT, Column
from sentdesk.ui.review.tab import ReviewTab, SearchBox
from sentdesk.ui.review.views import VIEWS
from sentdesk.ui.runner import Task
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import action, fill, without_mnemonic
from sentdesk.ui.wording import column_name, one_line, view_name

_COPIED_QUIETLY = 1000


class ReviewMenus(QObject):
    def __init__(self, session: Session, tab: ReviewTab, search: SearchBox) -> None:
        super().__init__(tab)
        self._session, self._tab, self._table, self._search = session, tab, tab.table, search
        self._ranking: Task | None = None

        def on_rows(text: str, triggered: Callable[[], object], key: str) -> QAction:
            return single_key(
                action(self, text, partial(self._on_review, triggered), key), tab.table, tab.detail.reader
            )

        self.copy = single_key(action(self, tr("Copy rows"), self._copy, "Ctrl+C"), tab.table)
        self.select_all = single_key(action(self, tr("Select all rows"), tab.table.selectAll, "Ctrl+A"), tab.table)
        self.note = on_rows(tr("Write a note"), tab.detail.note.setFocus, "N")
        self.similar = on_rows(tr("More like this"), self._rank_similar, "M")
        self.read_on = on_rows(tr("Read on in a long text"), tab.detail.reader.read_on, "Space")
        self.unchecked = on_rows(tr("Next unchecked row"), self._next_unchecked, "U")
        self.find = action(self, tr("Search"), self._focus_search, "Ctrl+F")
        self.to_table = action(self, tr("Back to the table"), self._escape, "Esc")
        self.dictionary = action(self, tr("My dictionary…"), lambda: DictionaryDialog(session, tab).open(), "Ctrl+D")
        self.refresh = action(self, tr("Update the list"), session.refresh, "F5")
        self.unfilter = action(self, tr("Clear search and filters"), self._unfilter, "Ctrl+Shift+F")
        self.views = {
            view: action(self, view_name(view), partial(session.show_view, view), f"Ctrl+{number}")
            for number, view in enumerate(VIEWS, 1)
        }
        tab.table.set_lines(int(recall("lines", "1")))
        search.returnPressed.connect(lambda: self._on_review(tab.table.setFocus))
        tab.table.customContextMenuRequested.connect(self._pop_row_menu)
        tab.table.horizontalHeader().customContextMenuRequested.connect(self._pop_column_menu)
        tab.detail.reader.customContextMenuRequested.connect(self._pop_word_menu)

    def fill_edit(self, menu: QMenu) -> None:
        undoing = (self._tab.labelling.undo, self._tab.labelling.redo)
        fill(menu, undoing, (self.copy, self.select_all), (self.find, self.to_table), (self.dictionary,))

    def fill_label(self, menu: QMenu) -> None:
        edits = self._tab.labelling
        many = (edits.same_text, edits.list_menu.menuAction())
        fill(
            menu,
            edits.give,
            (edits.confirm, edits.remove),
            many,
            (self.read_on, self.unchecked, self.note, self.similar),
        )

    def fill_view(self, menu: QMenu) -> None:
        fill(menu.addMenu(tr("Views")), self.views.values())
        self._live_menu(menu, tr("Only the label"), self._fill_labels)
        self._live_menu(menu, tr("Sort and filter by"), self._fill_columns)
        self._live_menu(menu, tr("Columns"), self._fill_shown_columns)
        menu.addActions([self.unfilter, self.refresh])
        menu.addSeparator()
        fill(menu.addMenu(tr("Highlights")), self._tab.layers.values())
        heights = {str(lines): counted("{count} line", "{count} lines", lines) for lines in (1, 2, 3)}
        add_choices(menu.addMenu(tr("Row height")), "lines", heights, lambda lines: self._table.set_lines(int(lines)))

    def _live_menu(self, parent: QMenu, title: str, filler: Callable[[QMenu], None]) -> None:
        menu = parent.addMenu(title)

        def refill() -> None:
            menu.clear()
            for inner in menu.findChildren(QMenu):
                inner.deleteLater()
            filler(menu)

        menu.aboutToShow.connect(refill)

    def _fill_labels(self, menu: QMenu) -> None:
        query = self._session.query
        view = View.ALL if query.view == View.LABEL else query.view
        for label in (None, *self._session.project.labels):
            narrowed = replace(query, view=query.view if label else view, label=label)
            name = without_mnemonic(label_name(label)) if label else tr("Any label")
            _add_tickable(menu, name, label == query.label, partial(self._session.set_query, narrowed))

    def _fill_columns(self, menu: QMenu) -> None:
        for column in self._table.rows.columns:
            self._fill_column(menu.addMenu(without_mnemonic(column_name(self._session.project, column))), column)

    def _fill_column(self, menu: QMenu, column: Column) -> None:
        current = self._session.query.sort
        for name, sort in ((tr("Sort ascending"), Sort(column)), (tr("Sort descending"), Sort(column, True))):
            _add_tickable(menu, name, sort == current, partial(self._table.sort, None if sort == current else sort))
        menu.addSeparator()
        if column == "label":
            self._fill_labels(menu)
        else:
            menu.addAction(action(menu, tr("Filter…"), lambda: FilterDialog(self._session, column, self._tab).open()))

    def _fill_shown_columns(self, menu: QMenu) -> None:
        for section, column in enumerate(self._table.rows.columns):
            if section != TEXT:
                name, hidden = column_name(self._session.project, column), self._table.isColumnHidden(section)
                _add_tickable(
                    menu, without_mnemonic(name), not hidden, partial(self._table.show_column, section, hidden)
                )

    def _pop_column_menu(self, point: QPoint) -> None:
        header, menu = self._table.horizontalHeader(), _passing_menu(self._table)
        if (section := header.logicalIndexAt(point)) >= 0:
            self._fill_column(menu, self._table.rows.columns[section])
            menu.addSeparator()
        self._fill_shown_columns(menu.addMenu(tr("Columns")))
        menu.popup(header.mapToGlobal(point))

    def _pop_row_menu(self, point: QPoint) -> None:
        if self._table.current_row() is None:
            return
        menu = _passing_menu(self._table)
        add_word_entries(menu, self._session, self._table.phrase_at(point))
        self.fill_label(menu)
        menu.addAction(self.copy)
        menu.popup(self._table.viewport().mapToGlobal(point))

    def _pop_word_menu(self, point: QPoint) -> None:
        reader, menu = self._tab.detail.reader, _passing_menu(self._table)
        phrase = reader.phrase_at(point)
        add_word_entries(menu, self._session, phrase)
        if phrase:
            title = without_mnemonic(tr("Search for “{word}”", word=one_line(phrase, 24)))
            menu.addAction(action(menu, title, lambda: self._session.set_query(Query(search=phrase))))
        menu.addAction(action(menu, tr("Copy text"), reader.copy_text))
        menu.addAction(self.dictionary)
        menu.popup(reader.viewport().mapToGlobal(point))

    def _on_review(self, deed: Callable[[], object]) -> None:
        self._session.review_wanted.emit()
        deed()

    def _focus_search(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def _escape(self) -> None:
        if self._search.hasFocus() and self._search.text():
            self._search.clear()
            self._session.set_query(replace(self._session.query, search=""))
        self._session.review_wanted.emit()

    def _unfilter(self) -> None:
        query = self._session.query
        label = query.label if query.view == View.LABEL else None
        self._session.set_query(replace(query, search="", filters=(), label=label))

    def _next_unchecked(self) -> None:
        after = self._table.position + 1
        unchecked = self._session.project.checked_labels(self._session.ids[after:]) < 0
        if unchecked.any():
            self._table.go_to(after + int(unchecked.argmax()))
        else:
            self._session.notify(tr("Every row below is checked."))

    def _copy(self) -> None:
        table, ids = self._table, self._table.selected_ids()
        columns = [column for section, column in enumerate(table.rows.columns) if not table.isColumnHidden(section)]

        def copied(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            self._session.notify(counted("Copied {count} row.", "Copied {count:,} rows.", len(ids)))

        if len(ids):
            self._session.run(
                tab_separated(self._session.project, ids, columns), copied, quiet=len(ids) < _COPIED_QUIETLY
            )

    def _rank_similar(self) -> None:
        from sentdesk.jobs.similar import similar

        session, row = self._session, self._table.current_row()
        if row is None or not row.text:
            session.notify(tr("Select a row that has text first."))
            return
        if self._ranking:
            self._ranking.cancel()
        title, edits = tr("Most like row {number}", number=row.id), session.project.edit_count

        def ranked(ids: Ids) -> None:
            # If the analyst has gone on labelling, a new list would take the next key for another row.
            if session.project.edit_count == edits:
                session.show_rows(ids, title)
            else:
                session.notify(title, tr("Show"), lambda: session.show_rows(ids, title))

        self._ranking = session.run(similar(session.project, session.workers, row.id), ranked)


def _add_tickable(menu: QMenu, text: str, ticked: bool, triggered: Callable[[], object]) -> None:
    entry = action(menu, text, triggered)
    entry.setCheckable(True)
    entry.setChecked(ticked)
    menu.addAction(entry)


def _passing_menu(parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu
