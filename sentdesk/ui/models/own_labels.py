"""Starting on a label set of the analyst's own, typed in or taken from a column."""

from itertools import compress

from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from sentdesk.jobs.lessons import MOST_LABELS
from sentdesk.messages import UserError
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.models import label_rules, names
from sentdesk.ui.models.dialogs import Dialog
from sentdesk.ui.models.label_rules import ColumnLabels
from sentdesk.ui.runner import Task
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import STRETCH, button, row, text_label
from sentdesk.ui.wording import column_name


class OwnLabelsDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        introduction = tr(
            "Name two to nine labels. Give each to some rows, then train: sentdesk learns from your examples and "
            "labels the other rows. It works in any language."
        )
        super().__init__(parent, tr("Your own labels"), introduction)
        self._session, project = session, session.project
        self._kept = label_rules.labels_in_use(project)
        self._from_column: ColumnLabels | None = None
        self._reading: Task | None = None

        self.fields = [QLineEdit(maxLength=label_rules.LONGEST_NAME) for _ in range(MOST_LABELS)]
        grid = QGridLayout()
        grid.setSpacing(8)
        for place, field in enumerate(self.fields):
            field.setAccessibleName(tr("Label {number}", number=place + 1))
            grid.addLayout(row(text_label(str(place + 1), "key"), field, spacing=4), *divmod(place, 3))
        for field, example in zip(
            self.fields, (tr("e.g. delivery"), tr("e.g. quality"), tr("e.g. price")), strict=False
        ):
            field.setPlaceholderText(example)

        self.column = QComboBox()
        self.column.setAccessibleName(tr("Or take them from a column:"))
        self.column.addItem(tr("No column"), None)
        for index in range(len(project.columns)):
            if index not in project.roles.text:
                self.column.addItem(column_name(project, index), index)
        self.column.setEnabled(self.column.count() > 1)
        self.column.currentIndexChanged.connect(self._read_column)
        self.column_note = text_label(role="small")

        self.start = button(tr("Use these labels"), self._start, "primary")
        self.start.setDefault(True)
        self.consequences = text_label(self._consequences(), "small", wrap=True)
        self.consequences.setHidden(not self.consequences.text())
        self.lay_out(
            grid,
            row(text_label(self.column.accessibleName()), self.column, self.column_note, STRETCH),
            self.consequences,
            buttons=row(STRETCH, button(tr("Cancel"), self.reject), self.start),
        )
        self.finished.connect(self._stop_reading)

    def _consequences(self) -> str:
        said = []
        if self._session.project.active_version:
            said.append(tr("The present model will be switched off. You can go back to it in the Models tab."))
        if self._kept:
            said.append(
                tr(
                    "Rows that you have labelled keep their labels ({labels}), and the new model learns those too.",
                    labels=names.label_list(self._kept),
                )
            )
        return "\n".join(said)

    def _stop_reading(self) -> None:
        if self._reading:
            self._reading.cancel()

    def _read_column(self) -> None:
        self._stop_reading()
        index, project, kept = self.column.currentData(), self._session.project, self._kept
        self._take_column(None)
        if index is not None:
            self.start.setEnabled(False)
            self._reading = self._session.call(
                lambda: label_rules.read_column(project, index, kept), self._take_column, on_error=self._refuse_column
            )

    def _take_column(self, found: ColumnLabels | None) -> None:
        if found or self._from_column:
            shown = found.names if found else []
            for place, field in enumerate(self.fields):
                field.setText(shown[place] if place < len(shown) else "")
                field.setEnabled(found is None)
        self._from_column = found
        self.column_note.setText(tr("Rows with a label: {count:,}", count=len(found.ids)) if found else "")
        self.start.setEnabled(True)
        self.complain("")

    def _refuse_column(self, error: Exception) -> None:
        self.column.setCurrentIndex(0)
        if isinstance(error, UserError):
            self.complain(render(error))
        else:
            self._session.runner.failed.emit(error)

    def _typed(self) -> list[str]:
        labels: list[str] = []
        for typed in filter(str.strip, (field.text() for field in self.fields)):
            name = label_rules.new_name(typed, labels)
            labels.append(label_rules.same_label(name, self._kept) or name)
        return labels

    def _start(self) -> None:
        session, project, found = self._session, self._session.project, self._from_column
        try:
            labels = found.names if found else self._typed()
            label_rules.check_count(labels, self._kept)
        except UserError as error:
            self.complain(render(error))
            return
        project.activate(None)
        project.offer_labels(labels)
        if found:
            unchecked = project.checked_labels(found.ids) < 0
            project.set_each_label(found.ids[unchecked], list(compress(found.labels, unchecked)))
        session.model_switched()
        session.labels_edited()
        session.review_wanted.emit()
        self.accept()
