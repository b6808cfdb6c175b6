"""Choosing what to export, and running the export."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QDialog, QLayout, QMessageBox, QRadioButton, QWidget

from sentdesk.jobs.export import Exported, export
from sentdesk.jobs.progress import Job, Progress
from sentdesk.messages import Message
from sentdesk.ui.files.choosing import choose_target
from sentdesk.ui.i18n import counted, render, tr
from sentdesk.ui.preferences import recall, remember
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import STRETCH, button, column, row, tell, text_label, without_mnemonic
from sentdesk.ui.wording import one_line


class ExportDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, importing: Callable[[], bool]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Export"))
        self._window, self._session, self._importing = parent, session, importing
        self._ids, total = session.ids, session.project.row_count
        self.everything = QRadioButton(tr("All rows ({count:,})", count=total))
        title = without_mnemonic(one_line(session.filter_title(), 50))
        self.filtered = QRadioButton(tr("Only those on show: {title} ({count:,})", title=title, count=len(self._ids)))
        self.xlsx, self.csv = QRadioButton(tr("Excel workbook (.xlsx)")), QRadioButton(tr("CSV in UTF-8 (.csv)"))
        self.coloured = QCheckBox(tr("Colour dictionary words in the text (slower)"))
        for options in ((self.everything, self.filtered), (self.xlsx, self.csv)):
            group = QButtonGroup(self)
            for option in options:
                group.addButton(option)
        self.xlsx.toggled.connect(self.coloured.setEnabled)
        self.everything.setChecked(True)
        self.xlsx.setChecked(True)
        self.csv.setChecked(recall("files/export_csv", False))
        self.coloured.setChecked(recall("files/colour_words", False))
        ok = button(tr("Export…"), self.accept, "primary")
        ok.setDefault(True)
        indented = row(self.coloured)
        indented.setContentsMargins(22, 0, 0, 0)
        about = tr("Your columns stay as they are, in the file's order. Labels and confidence are added on the right.")
        layout = column(
            column(text_label(tr("Which rows"), "section"), self.everything, self.filtered),
            column(text_label(tr("Format"), "section"), self.xlsx, indented, self.csv),
            text_label(about, "small", wrap=True),
            row(STRETCH, button(tr("Cancel"), self.reject), ok),
            spacing=16,
            margin=18,
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.filtered.setVisible(0 < len(self._ids) < total)
        ok.setFocus()

    def accept(self) -> None:
        remember("files/export_csv", self.csv.isChecked())
        remember("files/colour_words", self.coloured.isChecked())
        window, session, importing, coloured = self._window, self._session, self._importing, self.coloured.isChecked()
        ids = self._ids if self.filtered.isChecked() else None
        kind, suffix = (tr("CSV files"), ".csv") if self.csv.isChecked() else (tr("Excel workbooks"), ".xlsx")

        def job(target: Path) -> Job[Exported]:
            while importing() or session.classifying:
                yield Progress(Message("Waiting for the last rows to be classified"))
                time.sleep(0.05)
            return (yield from export(session.project, target, ids, session.workers, coloured))

        def done(exported: Exported) -> None:
            said = counted(
                "Exported {count} row to {name}.",
                "Exported {count:,} rows to {name}.",
                exported.rows,
                name=exported.path.name,
            )
            session.notify(said, tr("Open"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(str(exported.path))))
            if exported.notices:
                tell(window, "\n\n".join([said, *map(render, exported.notices)]), QMessageBox.Icon.Information)

        super().accept()
        stem = tr("{name} labelled", name=session.project.name)
        choose_target(window, tr("Export"), stem, kind, suffix, lambda target: session.run(job(target), done))
