"""The result of Check my labels. Nothing changes unless the analyst takes a suggestion."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QLayout, QTreeWidget, QTreeWidgetItem, QWidget

from sentdesk.jobs.disputes import LabelCheck
from sentdesk.project import AnyIds
from sentdesk.ui import theme
from sentdesk.ui.i18n import counted, label_name, tr
from sentdesk.ui.models.dialogs import Dialog
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import STRETCH, button, column, plain_tooltip, row, text_label
from sentdesk.ui.wording import one_line

_MOST_LISTED = 300
_TEXT, _YOURS, _SUGGESTED = 1, 2, 3


class DisputesDialog(Dialog):
    def __init__(self, session: Session, check: LabelCheck, parent: QWidget) -> None:
        introduction = tr(
            "Each of your labels was put to a model that had learnt from the others. Where it firmly disagrees, you "
            "may have pressed the wrong key. You may just as well be right: nothing changes unless you say so."
        )
        super().__init__(parent, tr("Check my labels"), introduction, letters_wide=110 if check.disputed else 72)
        self._session, project = session, session.project
        # Labels may have changed while the check ran.
        rows = project.rows([dispute.id for dispute in check.disputed[:_MOST_LISTED]])
        self._listed = [
            (dispute, found)
            for dispute, found in zip(check.disputed, rows, strict=False)
            if found.analyst not in (None, dispute.suggested) and dispute.suggested in project.labels
        ]
        self.table = QTreeWidget()
        disputed = [dispute.id for dispute in check.disputed]
        self.show_disputed = button(tr("Show in the table"), lambda: self._show(disputed, tr("Disputed labels")))
        self.show_repeats = button(
            tr("Show in the table"), lambda: self._show(check.inconsistent, tr("Same text, different labels"))
        )
        self.take = button(tr("Take the suggestion"), self._take_selected, icon="check")
        parts: list[QLayout] = []
        if disputed:
            self._fill_table()
            title = counted("The model disputes 1 label", "The model disputes {count:,} labels", len(disputed))
            buttons = row(self.take, self.show_disputed, STRETCH)
            parts.append(column(text_label(title, "heading"), self.table, buttons))
        if count := len(check.inconsistent):
            title = tr("{count:,} rows have the same text as another, and a different label", count=count)
            parts.append(column(text_label(title, "heading", wrap=True), row(self.show_repeats, STRETCH)))
        self.lay_out(*parts, buttons=row(STRETCH, button(tr("Close"), self.reject)))

    def _fill_table(self) -> None:
        table, labels = self.table, self._session.project.labels
        table.setMinimumHeight((min(len(self._listed), 10) + 3) * (self.fontMetrics().height() + 8))
        table.setRootIsDecorated(False)
        table.setAccessibleName(tr("Disputed labels"))
        table.setHeaderLabels([tr("Row"), tr("Text"), tr("Your label"), tr("Suggestion"), tr("Confidence")])
        table.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        for dispute, found in self._listed:
            yours, suggested = found.analyst or "", dispute.suggested
            texts = [str(found.id), one_line(found.text, 200), label_name(yours), label_name(suggested)]
            item = QTreeWidgetItem([*texts, f"{dispute.confidence:.0%}"])
            item.setToolTip(_TEXT, plain_tooltip(one_line(found.text, 1000)))
            item.setForeground(_YOURS, theme.label_colour(yours, labels))
            item.setForeground(_SUGGESTED, theme.label_colour(suggested, labels))
            table.addTopLevelItem(item)
        table.header().setStretchLastSection(False)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setSectionResizeMode(_TEXT, QHeaderView.ResizeMode.Stretch)
        self.take.setEnabled(False)
        table.itemSelectionChanged.connect(lambda: self.take.setEnabled(bool(table.selectedItems())))
        table.itemActivated.connect(lambda item: self._show([int(item.text(0))], tr("Disputed labels")))

    def _take_selected(self) -> None:
        items = self.table.selectedItems()
        taken = [self._listed[self.table.indexOfTopLevelItem(item)][0] for item in items]
        self._session.project.set_each_label([one.id for one in taken], [one.suggested for one in taken])
        self._session.labels_edited()
        self.table.clearSelection()
        for item in items:
            item.setText(_YOURS, f"✓ {item.text(_SUGGESTED)}")
            item.setForeground(_YOURS, item.foreground(_SUGGESTED))
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)

    def _show(self, ids: AnyIds, title: str) -> None:
        self.accept()
        self._session.show_rows(ids, title)
