"""The pane under the table: the selected row's text and why the model labelled it so, its labels, note and cells."""

import html
from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QTextEdit

from sentdesk.models.results import Explanation
from sentdesk.project import Row
from sentdesk.ui import theme
from sentdesk.ui.i18n import label_name, tr
from sentdesk.ui.review.explanations import Explainer
from sentdesk.ui.review.highlights import STOPS, Layer
from sentdesk.ui.review.label_buttons import LabelButtons
from sentdesk.ui.review.legend import LegendEntry
from sentdesk.ui.review.model import cell_text, other_columns
from sentdesk.ui.review.reader import Reader
from sentdesk.ui.review.row_painter import caution
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import STRETCH, button, column, named, plain_tooltip, row, text_field, text_label
from sentdesk.ui.wording import column_name, one_line

_STRONG_WORDS = 4  # for each label
_MOST_CELLS = 40


class DetailPane(QFrame):
    note_finished = Signal()
    labels_wanted = Signal()

    def __init__(self, session: Session, explainer: Explainer, layers: Mapping[Layer, QAction]) -> None:
        super().__init__()
        self._session, self._explainer = session, explainer
        self.row: Row | None = None
        self._read: tuple[object, ...] = ()
        self.setProperty("role", "sheet")

        self.heading = text_label(role="section")
        self.warning = text_label(role="warning", wrap=True)
        self.reader = Reader()
        self.pushes = QLabel()
        self.pushes.setTextFormat(Qt.TextFormat.RichText)
        self.pushes.setToolTip(
            plain_tooltip(tr("The words that push the model hardest, and the label each pushes towards"))
        )
        self.legend = {layer: LegendEntry(layer, switch) for layer, switch in layers.items()}
        self.labels = LabelButtons()
        self.hint = text_label(role="small", wrap=True)
        self.name_labels = button(tr("Name your labels…"), self.labels_wanted.emit, "primary")
        self.note = text_field(tr("Add a note (N)"))
        self.note.editingFinished.connect(self.save_note)
        self.note.returnPressed.connect(self.note_finished)
        self.cells = named(QTextEdit(readOnly=True), tr("Other columns of the selected row"))
        self.cells.setProperty("role", "page")
        self.cells.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.cells.setAcceptDrops(False)
        for squeezed in (self.heading, self.pushes, self.hint):  # or the buttons would shift with their words
            squeezed.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for page in (self.reader, self.cells):
            page.setMinimumSize(100, 40)

        top = row(self.heading, *self.legend.values(), spacing=0)
        top.setStretch(0, 1)
        self.heading.setIndent(4)
        self.pushes.setIndent(4)
        layout = row(
            column(top, self.warning, self.reader, self.pushes, spacing=4),
            column(self.labels, self.hint, self.name_labels, STRETCH, spacing=6),
            column(self.note, self.cells, spacing=4),
            spacing=16,
            margin=12,
        )
        layout.setStretch(0, 7)
        layout.setStretch(2, 2)
        self.setLayout(layout)
        explainer.arrived.connect(self._show_text)
        explainer.layers_changed.connect(self._show_text)
        theme.events.changed.connect(self._restyle)

    def show_row(self, shown: Row | None) -> None:
        if (shown and shown.id) != (self.row and self.row.id):
            self.save_note()
        before, self.row = self.row, shown
        labels = self._session.project.labels
        self.heading.setText(_heading(shown))
        self.labels.show_row(shown, labels)
        self.name_labels.setVisible(not labels)
        self.hint.setText(_hint(shown, labels))
        self.note.setEnabled(shown is not None)
        if not self.note.isModified() and self.note.text() != (shown.note if shown else ""):
            self.note.setText(shown.note if shown else "")
            self.note.setCursorPosition(0)
        self._show_warning()
        self._show_text()
        if (shown and shown.cells) != (before and before.cells):
            self._show_cells()

    def save_note(self) -> None:
        if self.row and self.note.isModified() and not self._session.closed:
            self._session.project.set_note(self.row.id, self.note.text().strip())
            self.note.setModified(False)
            self._session.labels_edited()

    def _restyle(self) -> None:
        self._read = ()
        self._show_text()
        self._show_cells()

    def _show_warning(self) -> None:
        warning = caution(self.row) if self.row and not self.row.analyst else ""
        if self.row and self.row.second_look:
            earlier = one_line(self._session.project.earlier_text(self.row.id) or "", 160)
            warning = tr("A file that you added changed this text. It was: {earlier}", earlier=earlier)
        self.warning.setText(warning)
        self.warning.setVisible(bool(warning))

    def _show_text(self) -> None:
        text, layers = self.row.text if self.row else "", self._explainer.layers
        explanation, labels = self._explainer.get(text, detailed=True), self._session.project.labels
        # Showing it again would drop the analyst's selection, and this is called whenever any row is classified.
        read = (text, explanation, layers, labels, self._session.ids_query.search)
        if self._read != read:
            self._read = read
            self.reader.show_text(*read)
        self.pushes.setText(_pushes(text, None if self.row and caution(self.row) else explanation, labels))

    def _show_cells(self) -> None:
        project, shown = self._session.project, self.row
        lines = [
            f"<tr><td style='color:{theme.colours().muted}; padding-right:10px'>"
            f"{html.escape(one_line(column_name(project, index), 24))}</td>"
            f"<td>{html.escape(one_line(cell, 500))}</td></tr>"
            for index in other_columns(project)[:_MOST_CELLS]
            if shown and index < len(shown.cells) and (cell := cell_text(shown, index))
        ]
        self.cells.setHtml(f"<table cellspacing='3'>{''.join(lines)}</table>")


def _heading(shown: Row | None) -> str:
    if shown is None:
        return tr("No row selected")
    if shown.analyst:
        return tr("Row {number} · checked by you", number=shown.id)
    return tr("Row {number}", number=shown.id) if shown.text else tr("Row {number} · no text", number=shown.id)


def _hint(shown: Row | None, labels: list[str]) -> str:
    if not labels:
        return tr("No bundled model reads this file. Name your own labels, label some rows, then train a model.")
    if shown is None:
        return ""
    if shown.analyst:
        return tr("Delete takes your label off")
    if shown.predicted:
        return tr("Enter confirms {label}", label=label_name(shown.predicted))
    return tr("Press a label's number")


def _pushes(text: str, explanation: Explanation | None, labels: list[str]) -> str:
    """The strong words, grouped by the label that they push towards, as HTML."""
    strong = (
        sorted((word for word in explanation.words if word.towards), key=lambda word: -word.push) if explanation else []
    )
    groups: dict[str, dict[str, None]] = {}
    for word in strong:
        if (said := text[word.start : word.end]) not in STOPS:
            groups.setdefault(word.towards, {})[one_line(said, 24)] = None
    parts = (
        f"{html.escape(' · '.join([*words][:_STRONG_WORDS]))} "
        f"<b style='color:{theme.label_colour(label, labels).name()}'>→ {html.escape(label_name(label))}</b>"
        for label, words in groups.items()
    )
    title = f"<span style='color:{theme.colours().muted}'>{tr('Strong words')}</span>"
    return ("&nbsp;" * 4).join([title, *parts]) if groups else "&nbsp;"
