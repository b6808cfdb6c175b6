"""The analyst's edits: one key a row, many rows as one step, undo and redo."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from sentdesk.project import NO_LABEL, Change, Ids
from sentdesk.ui.i18n import counted, label_name, tr
from sentdesk.ui.review.label_buttons import KEYED_LABELS
from sentdesk.ui.review.table import RowsTable
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import action, ask, without_mnemonic

_FULL_WIDTH_DIGITS = "１２３４５６７８９"


def single_key(made: QAction, *widgets: QWidget) -> QAction:
    """Keep a shortcut to the widgets where nothing is typed, and let a held key count once."""
    made.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    made.setAutoRepeat(False)
    for widget in widgets:
        widget.addAction(made)
    return made


class Labelling(QObject):
    def __init__(self, session: Session, table: RowsTable, reader: QWidget) -> None:
        super().__init__(table)
        self._session, self._project, self._table = session, session.project, table

        def keyed(text: str, triggered: Callable[[], object], *keys: str) -> QAction:
            def pressed() -> None:
                session.runner.give_way()
                if not table.isVisible():  # chosen from the menu on another tab
                    session.review_wanted.emit()
                triggered()

            return single_key(action(self, text, pressed, *keys), table, reader)

        self.give = [
            keyed("", lambda place=place: self.label(self._project.labels[place]), str(place + 1), wide)  # type: ignore[misc]
            for place, wide in enumerate(_FULL_WIDTH_DIGITS[:KEYED_LABELS])
        ]
        self.confirm = keyed(tr("Confirm the model's label"), self._confirm, "Enter", "Return")
        self.remove = keyed(tr("Take my label off"), self._remove, "Del", "Backspace")
        self.same_text = keyed(tr("Give this label to rows with the same text"), self._spread, "S")
        self.undo = action(self, tr("Undo"), self._undo, "Ctrl+Z")
        self.redo = action(self, tr("Redo"), self._redo, "Ctrl+Y", "Ctrl+Shift+Z")
        self.list_menu = QMenu(tr("Label every row in this list"), table)
        self.list_menu.aboutToShow.connect(self._fill_list_menu)
        self._offered: int | None = None  # the last row whose label was offered to its copies
        session.changed.connect(self._show_state)
        self._show_state()

    def label(self, label: str) -> None:
        ids = self._table.selected_ids()
        own = self._project.checked_labels(ids)
        replaced = int(np.count_nonzero((own != NO_LABEL) & (own != self._project.labels.index(label))))
        change = self._project.set_labels(ids, label)
        self._edited(ids, _labelled(len(change.ids), label, replaced))

    def label_list(self, label: str) -> None:
        """Every row in the list that has text, except those that the analyst has already decided."""
        ids = self._undecided(self._session.ids)
        if not len(ids):
            self._session.notify(tr("Every row in this list has your label already, or no text."))
            return
        question = counted(
            "Label {count} row of “{title}” as {label}? Rows that you have checked keep your label.",
            "Label {count:,} rows of “{title}” as {label}? Rows that you have checked keep your label.",
            len(ids),
            title=self._session.filter_title(),
            label=label_name(label),
        )
        ask(self._table, question, tr("Label them"), lambda: self._label_others(ids, label))

    def _label_others(self, ids: Ids, label: str) -> None:
        change = self._project.set_labels(self._undecided(ids), label)
        self._session.labels_edited()
        self._offer_undo(_labelled(len(change.ids), label))

    def _undecided(self, ids: Ids) -> Ids:
        undecided: Ids = ids[(self._project.checked_labels(ids) == NO_LABEL) & (self._project.text_digests(ids) > 0)]
        return undecided

    def _confirm(self) -> None:
        ids = self._table.selected_ids()
        count = len(self._project.confirm(ids).ids)
        self._edited(ids, counted("Confirmed {count} row.", "Confirmed {count:,} rows.", count))

    def _remove(self) -> None:
        ids = self._table.selected_ids()
        count = len(self._project.set_labels(ids, None).ids)
        self._session.labels_edited()
        if len(ids) > 1:
            self._offer_undo(counted("Took your label off {count} row.", "Took your label off {count:,} rows.", count))

    def _edited(self, ids: Ids, summary: str) -> None:
        if len(ids) != 1:
            self._session.labels_edited()
            self._offer_undo(summary)
            return
        self._session.labels_edited()
        self._table.go_to(self._table.position + 1)
        self._offer_to_copies(int(ids[0]))

    def _offer_undo(self, summary: str) -> None:
        edits = self._project.edit_count
        self._session.notify(summary, tr("Undo"), lambda: self._undo() if edits == self._project.edit_count else None)

    def _offer_to_copies(self, row_id: int) -> None:
        count = len(self._undecided(self._project.same_text(row_id)))
        label = self._project.row(row_id).analyst if count else None
        if label:
            self._offered = row_id
            self._session.notify(
                counted("{count} other row has the same text.", "{count:,} other rows have the same text.", count),
                tr("Label as {label} too (S)", label=label_name(label)),
                lambda: self._label_copies(row_id),
            )

    def _spread(self) -> None:
        """Straight after labelling, the cursor has moved on: the row that was offered is the one meant."""
        row = self._table.current_row()
        if row and (self._offered is None or (row.analyst and len(self._undecided(self._project.same_text(row.id))))):
            self._label_copies(row.id)
        elif self._offered:
            self._label_copies(self._offered)

    def _label_copies(self, row_id: int) -> None:
        label, copies = self._project.row(row_id).analyst, self._undecided(self._project.same_text(row_id))
        self._offered = None
        if label is None:
            self._session.notify(tr("Label this row first."))
        elif not len(copies):
            self._session.notify(tr("No unchecked row has the same text."))
        else:
            self._label_others(copies, label)

    def _undo(self) -> None:
        self._reversed(self._project.undo(), tr("Undone"))

    def _redo(self) -> None:
        self._reversed(self._project.redo(), tr("Redone"))

    def _reversed(self, change: Change | None, deed: str) -> None:
        if change is None:
            return
        if change.kind == "rename":
            self._session.model_switched()
            self._session.notify(tr("{deed}: the change to a label's name", deed=deed))
            return
        self._session.labels_edited()
        position = self._table.rows.position_of(int(change.ids[0])) if len(change.ids) == 1 else None
        if position is not None and self._table.isVisible():
            self._table.go_to(position)
        elif len(change.ids) == 1:
            self._session.notify(tr("{deed}: the change to row {number}", deed=deed, number=change.ids[0]))
        else:
            self._session.notify(tr("{deed}: the change to {count:,} rows", deed=deed, count=len(change.ids)))

    def _fill_list_menu(self) -> None:
        self.list_menu.clear()
        for label in self._project.labels:
            entry = self.list_menu.addAction(without_mnemonic(label_name(label)) + "…")
            entry.triggered.connect(lambda _=False, label=label: self.label_list(label))

    def _show_state(self) -> None:
        labels, any_rows = self._project.labels, len(self._session.ids) > 0
        for place, give in enumerate(self.give):
            give.setVisible(place < len(labels))
            if place < len(labels):
                give.setText(without_mnemonic(tr("Label as {label}", label=label_name(labels[place]))))
        for edit in (*self.give, self.confirm, self.remove, self.same_text, self.list_menu.menuAction()):
            edit.setEnabled(any_rows and bool(labels))
        self.undo.setEnabled(self._project.can_undo)
        self.redo.setEnabled(self._project.can_redo)


def _labelled(count: int, label: str, replaced: int = 0) -> str:
    said = counted(
        "Labelled {count} row as {label}.", "Labelled {count:,} rows as {label}.", count, label=label_name(label)
    )
    return f"{said} {tr('{count:,} had another label of yours.', count=replaced)}" if replaced else said
