"""The preview's two groups of choices: how the file is read, and what its columns are for."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QListWidget, QListWidgetItem, QSpinBox, QWidget

from sentdesk.cells import Roles
from sentdesk.tables import Table, exported
from sentdesk.tables.quoting import NO_SEPARATOR
from sentdesk.ui.i18n import tr
from sentdesk.ui.widgets import STRETCH, frame, row, text_label
from sentdesk.ui.wording import one_line

_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp932": "Shift_JIS",
    "euc_jis_2004": "EUC-JP",
    "cp1252": "Windows-1252",
}


def role_names() -> dict[str, str]:
    return {"text": tr("Text"), "label": tr("Label"), "stars": tr("Stars"), "date": tr("Date"), "key": tr("Key")}


def choice(name: str, items: Iterable[tuple[str, object]] = ()) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(12)
    refill(box, items, None)
    return box


def refill(box: QComboBox, items: Iterable[tuple[str, object]], current: object) -> None:
    box.clear()
    box.setCurrentIndex(-1)
    for text, value in items:
        box.addItem(text, value)
        if value == current:
            box.setCurrentIndex(box.count() - 1)


class ReadingForm(QWidget):
    changed = Signal(object)  # arguments for `guess_table`

    def __init__(self) -> None:
        super().__init__()
        self.sheet, self.separator = choice(tr("Sheet")), choice(tr("Separator"))
        self.encoding = choice(tr("Encoding"), [(name, codec) for codec, name in _ENCODINGS.items()])
        self.header = QSpinBox(maximum=999)
        self.header.setKeyboardTracking(False)
        self.header.setSpecialValueText(tr("None"))
        self.header.setAccessibleName(tr("Header row"))
        self._groups = {
            field: frame(row(text_label(field.accessibleName(), "muted"), field), "")
            for field in (self.sheet, self.encoding, self.separator, self.header)
        }
        self.setLayout(row(*self._groups.values(), STRETCH, spacing=18))
        self._show_only(self.encoding)
        # What comes after a changed choice is guessed again.
        self.sheet.activated.connect(lambda: self._emit("sheet"))
        self.encoding.activated.connect(lambda: self._emit("encoding"))
        self.separator.activated.connect(lambda: self._emit("encoding", "separator"))
        self.header.valueChanged.connect(lambda: self._emit("sheet", "encoding", "separator", "header_line"))

    def show_table(self, table: Table) -> None:
        source = table.source
        separators = {",": tr("Comma"), "\t": tr("Tab"), ";": tr("Semicolon"), "|": "|", NO_SEPARATOR: tr("None")}
        refill(self.sheet, [(name, name) for name in source.sheets], source.sheet)
        if source.encoding and source.separator:
            encodings = {source.encoding: source.encoding.upper()} | _ENCODINGS
            separators.setdefault(source.separator, source.separator)
            refill(self.encoding, [(name, codec) for codec, name in encodings.items()], source.encoding)
            refill(self.separator, [(name, sign) for sign, name in separators.items()], source.separator)
            self._show_only(self.encoding, self.separator, self.header)
        else:
            refill(self.encoding, [], None)
            self._show_only(self.sheet, self.header)
        self.header.blockSignals(True)
        self.header.setValue(table.header_line)
        self.header.blockSignals(False)

    def _show_only(self, *fields: QWidget) -> None:
        for field, group in self._groups.items():
            group.setVisible(field in fields)

    def _emit(self, *kept: str) -> None:
        values: dict[str, Any] = {
            "sheet": self.sheet.currentData(),
            "encoding": self.encoding.currentData(),
            "separator": self.separator.currentData(),
            "header_line": self.header.value(),
        }
        self.changed.emit({name: values[name] for name in kept})


class RolesForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        names = role_names()
        self.text = QListWidget()
        self.text.setAccessibleName(names["text"])
        self.text.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.text.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.text.itemChanged.connect(lambda: self.changed.emit())
        self.single = {role: choice(name) for role, name in names.items() if role != "text"}
        self.single["label"].setToolTip(tr("Labels that a person gave. They count as your own."))
        self.single["key"].setToolTip(tr("A review's own number or address, by which later downloads are merged."))
        self.form = QFormLayout(self)
        self.form.setContentsMargins(0, 0, 0, 0)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.form.addRow(text_label(names["text"], "muted"), self.text)
        for role, box in self.single.items():
            self.form.addRow(text_label(names[role], "muted"), box)
            box.activated.connect(lambda: self.changed.emit())
        self._order: tuple[int, ...] = ()

    def show_table(self, table: Table) -> None:
        titles = [one_line(title, 60) for title in table.titles]
        self._order = table.roles.text
        self.text.clear()
        for at, title in enumerate(titles[: len(table.columns)]):
            item = QListWidgetItem(title)
            item.setCheckState(Qt.CheckState.Checked if at in table.roles.text else Qt.CheckState.Unchecked)
            self.text.addItem(item)
        self.text.scrollToItem(self.text.item(table.roles.text[-1]), QListWidget.ScrollHint.PositionAtCenter)
        for role, box in self.single.items():
            offered = [
                (title, at)
                for at, title in enumerate(titles)
                if at < len(table.columns) or (role == "label" and table.header[at] == exported.LABEL)
            ]
            refill(box, [(tr("None"), None), *offered], getattr(table.roles, role))

    def roles(self) -> Roles:
        ticked = [at for at in range(self.text.count()) if self.text.item(at).checkState() == Qt.CheckState.Checked]
        text = self._order if set(ticked) == set(self._order) else tuple(ticked)
        return Roles(text, **{role: box.currentData() for role, box in self.single.items()})
