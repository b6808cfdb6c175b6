"""Adding, renaming, merging and removing labels. Each change is made at once, and no row loses its label."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QMenu, QPushButton, QWidget

from sentdesk.jobs.lessons import MOST_LABELS
from sentdesk.messages import UserError
from sentdesk.ui import theme
from sentdesk.ui.i18n import label_name, render, tr
from sentdesk.ui.models import label_rules
from sentdesk.ui.models.dialogs import Dialog
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import STRETCH, ask, button, clear, plain_tooltip, row, text_label, without_mnemonic


class LabelEditor(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        introduction = tr(
            "Type over a name to rename it. Rows keep their labels through every change, and Undo takes back a "
            "renaming or a merge. The model gives a new label only after you have used it and retrained."
        )
        super().__init__(parent, tr("Labels"), introduction)
        self._session, self._project = session, session.project
        self._labels: list[str] = []
        self.fields: list[QLineEdit] = []
        self.merges: list[QPushButton] = []
        self.removals: list[QPushButton] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(8)
        self._grid.setColumnStretch(2, 1)
        self.new_name = QLineEdit(maxLength=label_rules.LONGEST_NAME, placeholderText=tr("New label"))
        self.new_name.setAccessibleName(tr("New label"))
        self.new_name.returnPressed.connect(self._add)
        self.add = button(tr("Add"), self._add, icon="plus")
        self.finish = button(tr("Done"), self._finish, "primary")
        self.lay_out(self._grid, row(self.new_name, self.add), buttons=row(STRETCH, self.finish))
        self._fill()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends a name, not the dialog."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def reject(self) -> None:
        """Escape drops a name that is half typed, where losing the focus would apply it."""
        for field, label in zip(self.fields, self._labels, strict=True):
            field.setText(label_name(label))
        super().reject()

    def _fill(self) -> None:
        project = self._project
        for field in self.fields:
            field.blockSignals(True)
        clear(self._grid)
        labels = self._labels = project.labels
        checked = np.bincount(project.checked_labels() + 1, minlength=len(labels) + 1)[1:]
        self.fields, self.merges, self.removals = [], [], []
        for place, label in enumerate(labels):
            dot = QLabel()
            dot.setPixmap(theme.icon("dot", theme.label_colour(label, labels).name()).pixmap(16))
            field = QLineEdit(label_name(label), maxLength=max(label_rules.LONGEST_NAME, len(label)))
            field.setAccessibleName(tr("Label {number}", number=place + 1))
            field.editingFinished.connect(partial(self._rename, place))
            merge = button(tr("Merge into…"), partial(self._offer_merges, place))
            merge.setEnabled(len(labels) > 2)
            remove = button(tr("Remove"), partial(self._remove, place))
            if checked[place] or label in project.predictable_labels():
                remove.setEnabled(False)
                remove.setToolTip(plain_tooltip(tr("You or the model use this label. Merge it into another instead.")))
            elif len(labels) <= 2:
                remove.setEnabled(False)
            count = text_label(tr("{count:,} checked", count=checked[place]), "muted")
            for column, part in enumerate((text_label(str(place + 1), "key"), dot, field, count, merge, remove)):
                self._grid.addWidget(part, place, column)
                part.show()
            self.fields.append(field)
            self.merges.append(merge)
            self.removals.append(remove)
        full = len(labels) >= MOST_LABELS
        self.new_name.setPlaceholderText(tr("Nine labels are the most") if full else tr("New label"))
        self.new_name.setEnabled(not full)
        self.add.setEnabled(not full)
        self.fit()

    def _change(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except UserError as error:
            self.complain(render(error))
            return False
        self.complain("")
        self._session.model_switched()
        self._session.labels_edited()
        return True

    def _rename(self, place: int) -> bool:
        label, typed = self._labels[place], self.fields[place].text()
        if typed.strip() == label_name(label):
            return True
        others = [other for other in self._labels if other != label]
        # The row is not built again: the click that took the focus away must still find its button.
        renamed = self._change(lambda: self._project.rename_label(label, label_rules.new_name(typed, others)))
        self._labels = self._project.labels
        self.fields[place].setText(label_name(self._labels[place]))
        return renamed

    def _add(self) -> bool:
        typed = self.new_name.text()
        added = self._change(lambda: self._project.add_label(label_rules.new_name(typed, self._labels)))
        if added:
            self.new_name.clear()
            self._fill()
        return added

    def _remove(self, place: int) -> None:
        self._change(lambda: self._project.offer_labels(self._labels[:place] + self._labels[place + 1 :]))
        self._fill()

    def _offer_merges(self, place: int) -> None:
        menu, source = QMenu(self), self._labels[place]
        menu.aboutToHide.connect(menu.deleteLater)
        for target in self._labels:
            if target != source:
                menu.addAction(without_mnemonic(label_name(target)), partial(self._ask_to_merge, source, target))
        menu.popup(self.merges[place].mapToGlobal(self.merges[place].rect().bottomLeft()))

    def _ask_to_merge(self, source: str, target: str) -> None:
        def merge() -> None:
            self._change(lambda: self._project.merge_labels(source, target))
            self._fill()

        question = tr(
            "Every row labelled {source} becomes {target}. Undo parts them again.",
            source=label_name(source),
            target=label_name(target),
        )
        ask(self, question, tr("Merge"), merge)

    def _finish(self) -> None:
        """Whatever is typed counts, with or without Enter."""
        if all(map(self._rename, range(len(self.fields)))) and (not self.new_name.text().strip() or self._add()):
            self.accept()
