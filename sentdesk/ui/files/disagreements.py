"""The rows where a colleague's label differs from the analyst's, to settle one by one or all at once."""

from collections.abc import Callable, Collection
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHeaderView, QPlainTextEdit, QWidget

from sentdesk.jobs.disagreements import Agreement, Disagreement, disagreements, keep_mine, last_agreement, take_theirs
from sentdesk.project import Project
from sentdesk.ui.files.grid import Grid
from sentdesk.ui.i18n import counted, label_name, tr
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import STRETCH, action, button, column, row, text_label

_TEXT = 1


class DisagreementsDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Disagreements"))
        self._session = session
        self._open: list[Disagreement] = []
        self.heading, self.grid = text_label(role="title"), Grid(tr("Disagreements"))
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName(tr("Text"))
        line = self.fontMetrics().height()
        self.text.setFixedHeight(5 * line)
        self.keep = button(tr("Keep mine (1)"), lambda: self._settle(keep_mine))
        self.take = button(tr("Take theirs (2)"), lambda: self._settle(take_theirs))
        self.show_rows = button(tr("Show in the review table"), self._show_rows, "link")
        self.addActions([action(self, "", self.keep.click, "1"), action(self, "", self.take.click, "2")])
        self.grid.selectionModel().currentRowChanged.connect(self._show_text)
        agreement = last_agreement(session.project)
        self.summary = text_label(_describe(agreement) if agreement else "", "muted", wrap=True)
        buttons = row(self.keep, self.take, self.show_rows, STRETCH, button(tr("Close"), self.accept))
        self.setLayout(column(self.heading, self.summary, self.grid, self.text, buttons, spacing=10, margin=18))
        self.resize(50 * line, min(32 * line, self.screen().availableSize().height() - 80))
        self._list(0)
        self.grid.resizeColumnsToContents()
        self.grid.horizontalHeader().setSectionResizeMode(_TEXT, QHeaderView.ResizeMode.Stretch)
        self.grid.setFocus()

    def _list(self, current: int) -> None:
        project = self._session.project
        listed = self._open = disagreements(project)

        @lru_cache(maxsize=200)
        def row_at(at: int) -> list[str]:
            entry, stored = listed[at], project.row(listed[at].id)
            labels = (label_name(label or "") for label in (entry.mine, entry.theirs, stored.predicted))
            return [str(entry.id), stored.text, *labels, entry.source]

        titles = [tr("Row"), tr("Text"), tr("Mine"), tr("Theirs"), tr("Model"), tr("File")]
        self.grid.rows.show(titles, len(listed), row_at)
        self.grid.selectRow(min(current, len(listed) - 1))
        left = counted("{count} disagreement to settle", "{count:,} disagreements to settle", len(listed))
        self.heading.setText(left if listed else tr("Nothing is left to settle"))
        for needs_rows in (self.keep, self.take, self.show_rows):
            needs_rows.setEnabled(bool(listed))
        self._show_text()

    def _show_text(self) -> None:
        at = self.grid.currentIndex().row()
        self.text.setPlainText(self._session.project.row(self._open[at].id).text[:5000] if at >= 0 else "")
        self.grid.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)  # it would swallow the digits

    def _settle(self, settle: Callable[[Project, Collection[Disagreement]], None]) -> None:
        ranges = self.grid.selectionModel().selection()
        chosen = [at for span in map(ranges.at, range(ranges.count())) for at in range(span.top(), span.bottom() + 1)]
        if chosen:
            settle(self._session.project, [self._open[at] for at in chosen])
            self._session.labels_edited()
            self._list(min(chosen))

    def _show_rows(self) -> None:
        self._session.show_rows(sorted({entry.id for entry in self._open}), tr("Disagreements"))
        self.accept()


def _describe(agreement: Agreement) -> str:
    both = tr(
        "You both labelled {compared:,} rows, and agreed on {agreed:,}.",
        compared=agreement.compared,
        agreed=agreement.compared - agreement.differing,
    )
    if agreement.kappa is None:
        return both
    kappa = tr(
        "Cohen's kappa is {kappa:.2f}, where 1 is full agreement and 0 is no better than chance.", kappa=agreement.kappa
    )
    return f"{both} {kappa}"
