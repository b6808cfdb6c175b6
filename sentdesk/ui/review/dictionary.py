"""The analyst's own dictionary: the menu on a word, and the table of entries."""

from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QHeaderView,
    QMenu,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from sentdesk.messages import UserError
from sentdesk.text.normalise import fold
from sentdesk.text.spans import Polarity
from sentdesk.ui import theme
from sentdesk.ui.errors import show_error
from sentdesk.ui.files.choosing import choose_files, choose_target
from sentdesk.ui.i18n import counted, label_name, tr
from sentdesk.ui.review.highlights import SIGNS
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import (
    STRETCH,
    action,
    ask,
    button,
    column,
    named,
    row,
    text_field,
    text_label,
    without_mnemonic,
)
from sentdesk.ui.wording import one_line

POLARITIES: tuple[Polarity, ...] = get_args(Polarity)
LONGEST_PHRASE = 100
MOST_ENTRIES = 20_000


def polarity_name(polarity: Polarity) -> str:
    return tr("Nothing (no highlight)") if polarity == "nothing" else f"{label_name(polarity)} {SIGNS[polarity]}"


def change_entries(session: Session, entries: Mapping[str, Polarity | None]) -> None:
    if len(session.project.dictionary().keys() | entries.keys()) > MOST_ENTRIES:
        raise UserError("A dictionary holds at most {limit:,} entries. Remove some first.", limit=MOST_ENTRIES)
    session.project.update_dictionary(entries)
    session.dictionary_changed.emit()


def add_word_entries(menu: QMenu, session: Session, phrase: str) -> None:
    """The entries of a right-click menu that make `phrase` positive, negative, abusive or nothing."""
    if not 0 < len(phrase) <= LONGEST_PHRASE:
        return
    known = session.project.dictionary().get(phrase)
    menu.addAction(without_mnemonic(tr("“{word}” counts as", word=one_line(phrase, 24)))).setEnabled(False)
    for polarity in POLARITIES:
        entry = menu.addAction(polarity_name(polarity))
        entry.setCheckable(True)
        entry.setChecked(polarity == known)
        entry.triggered.connect(lambda _=False, polarity=polarity: change_entries(session, {phrase: polarity}))
    if known:
        menu.addAction(action(menu, tr("Remove from my dictionary"), lambda: change_entries(session, {phrase: None})))
    menu.addSeparator()


class DictionaryDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._phrases: list[str] = []
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("My dictionary"))
        self.word = text_field(tr("Word or phrase"))
        self.word.setMaxLength(LONGEST_PHRASE)
        self.word.textChanged.connect(self._list)
        self.polarity = named(QComboBox(), tr("Counts as"))
        self.polarity.addItems([polarity_name(polarity) for polarity in POLARITIES])
        self.add = button(tr("Add"), self._add, "primary")
        self.add.setDefault(True)
        self.table = named(QTableWidget(0, 2), tr("Dictionary entries"))
        self.table.setHorizontalHeaderLabels([tr("Word or phrase"), tr("Counts as")])
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.table.verticalHeader().hide()
        self.table.setShowGrid(False)
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.itemSelectionChanged.connect(self._show_state)
        self.change = button(tr("Change to"), lambda: None)
        choices = QMenu(self)
        for polarity in POLARITIES:
            choices.addAction(polarity_name(polarity)).triggered.connect(
                lambda _=False, polarity=polarity: self._set_selected(polarity)
            )
        self.change.setMenu(choices)
        self.remove = button(tr("Remove"), self._remove, icon="delete")
        self._export = button(tr("Export…"), self._choose_to_export, icon="export")
        self.summary = text_label(role="muted")
        about = tr("Your entries overrule the built-in dictionary in the highlights. They change no label.")
        self.setLayout(
            column(
                text_label(about, "muted", wrap=True),
                row(self.word, self.polarity, self.add),
                self.table,
                row(self.summary, STRETCH, self.change, self.remove),
                row(
                    button(tr("Import…"), self._choose_to_import, icon="import"),
                    self._export,
                    STRETCH,
                    button(tr("Close"), self.accept),
                ),
                spacing=10,
                margin=16,
            )
        )
        self.resize(580, 520)
        session.dictionary_changed.connect(self._list)
        self._list()

    def import_file(self, path: Path) -> None:
        from sentdesk.ui.review.dictionary_file import read_entries  # it loads the spreadsheet readers

        try:
            entries = read_entries(path)
            change_entries(self._session, entries)
        except UserError as error:
            show_error(self, error)
        else:
            self.summary.setText(counted("Imported {count} entry", "Imported {count:,} entries", len(entries)))

    def export_file(self, path: Path) -> None:
        from sentdesk.ui.review.dictionary_file import write_entries

        project = self._session.project
        try:
            write_entries(path, project.dictionary(), [*project.sources, project.path])
        except UserError as error:
            show_error(self, error)
        else:
            self.summary.setText(tr("Saved as {name}", name=path.name))

    def _choose_to_import(self) -> None:
        choose_files(self, self.windowTitle(), self._import_files)

    def _import_files(self, paths: list[Path]) -> None:
        for path in paths:
            self.import_file(path)

    def _choose_to_export(self) -> None:
        choose_target(self, self.windowTitle(), self.windowTitle(), tr("CSV files"), ".csv", self.export_file)

    def _add(self) -> None:
        if phrase := self.word.text().strip():
            change_entries(self._session, {phrase: POLARITIES[self.polarity.currentIndex()]})
            self.word.clear()

    def _selected(self) -> list[str]:
        blocks = self.table.selectedRanges()
        return [phrase for block in blocks for phrase in self._phrases[block.topRow() : block.bottomRow() + 1]]

    def _set_selected(self, polarity: Polarity | None) -> None:
        change_entries(self._session, dict.fromkeys(self._selected(), polarity))

    def _remove(self) -> None:
        if (count := len(self._selected())) > 1:
            question = tr("Remove {count:,} entries? This cannot be undone.", count=count)
            ask(self, question, tr("Remove"), lambda: self._set_selected(None))
        else:
            self._set_selected(None)

    def _list(self) -> None:
        """Newest first, and only those that hold what is being typed."""
        entries, typed = self._session.project.dictionary(), fold(self.word.text().strip())
        self._phrases = [phrase for phrase in reversed(entries) if typed in fold(phrase)]
        self.table.clearSelection()
        self.table.setRowCount(len(self._phrases))
        looks = {polarity: (polarity_name(polarity), theme.label_colour(polarity)) for polarity in POLARITIES}
        for place, phrase in enumerate(self._phrases):
            name, colour = looks[entries[phrase]]
            kind = QTableWidgetItem(name)
            kind.setForeground(colour)
            self.table.setItem(place, 0, QTableWidgetItem(phrase))
            self.table.setItem(place, 1, kind)
        summary = counted("{count} entry", "{count:,} entries", len(entries))
        self.summary.setText(summary if entries else tr("No entries yet. You can also right-click a word in a review."))
        self._export.setEnabled(bool(entries))
        self._show_state()

    def _show_state(self) -> None:
        self.add.setEnabled(bool(self.word.text().strip()))
        for edit in (self.change, self.remove):
            edit.setEnabled(bool(self.table.selectedRanges()))
