"""Asks what a file's labels mean."""

from collections import Counter

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QGridLayout, QWidget

from sentdesk.tables.spellings import LabelMap, spelling
from sentdesk.ui.i18n import counted, label_name, tr
from sentdesk.ui.widgets import STRETCH, button, column, row, scrolling, text_label
from sentdesk.ui.wording import one_line

MOST_SPELLINGS = 40


def spellings(typed: Counter[str]) -> Counter[str]:
    """Those that differ only in case or spacing are counted under the commonest."""
    first: dict[str, str] = {}
    merged: Counter[str] = Counter()
    for text, count in typed.most_common():
        merged[first.setdefault(spelling(text), text)] += count
    return merged


class MappingDialog(QDialog):
    mapped = Signal(object)  # {as typed: label or None}

    def __init__(self, parent: QWidget, column_name: str, typed: Counter[str], label_map: LabelMap) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Labels in the file"))
        self.choices: dict[str, QComboBox] = {}
        self.ok = button(tr("Use these labels"), self.accept, "primary")
        self.ok.setDefault(True)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(16)
        ordered = sorted(spellings(typed).most_common(), key=lambda item: label_map.knows(item[0]))
        for at, (text, count) in enumerate(ordered):
            choice = self.choices[text] = QComboBox()
            choice.setAccessibleName(text)
            choice.setPlaceholderText(tr("Choose…"))
            for label in label_map.labels or ():
                choice.addItem(label_name(label), label)
            choice.addItem(tr("No label"), "")
            choice.setCurrentIndex(choice.findData(label_map[text] or "") if label_map.knows(text) else -1)
            choice.currentIndexChanged.connect(self._update)
            grid.addWidget(text_label(one_line(text, 30), "heading"), at, 0)
            grid.addWidget(text_label(counted("{count} row", "{count:,} rows", count), "muted"), at, 1)
            grid.addWidget(choice, at, 2)
        grid.setColumnStretch(2, 1)
        grid.setRowStretch(len(ordered), 1)
        question = tr("What does each label in column {column} mean?", column=one_line(column_name, 40))
        self.setLayout(
            column(
                text_label(question, wrap=True),
                scrolling(grid),
                row(STRETCH, button(tr("Cancel"), self.reject), self.ok),
                spacing=14,
                margin=18,
            )
        )
        line = self.fontMetrics().height()
        self.resize(26 * line, line * 7 + min(len(ordered), 10) * line * 9 // 4)
        self._update()

    def accept(self) -> None:
        super().accept()
        self.mapped.emit({text: choice.currentData() or None for text, choice in self.choices.items()})

    def _update(self) -> None:
        self.ok.setEnabled(all(choice.currentIndex() >= 0 for choice in self.choices.values()))
