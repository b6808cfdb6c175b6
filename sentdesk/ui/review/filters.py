"""Filtering by a column, and the bar above the table that says what the list holds."""

import math
from dataclasses import replace
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFrame, QLineEdit, QListWidget, QListWidgetItem, QWidget

from sentdesk.cells import number
from sentdesk.project import Filter, View
from sentdesk.text.normalise import fold
from sentdesk.ui.i18n import counted, tr
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import (
    STRETCH,
    button,
    clear,
    column,
    frame,
    named,
    row,
    text_field,
    text_label,
    without_mnemonic,
)
from sentdesk.ui.wording import column_name, narrowings, one_line

_MOST_VALUES = 500
_VALUE = Qt.ItemDataRole.UserRole


class FilterDialog(QDialog):
    def __init__(
        self, session: Session, filtered: Literal["id", "confidence", "text", "note"] | int, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._session, self._column = session, filtered
        self._before = next((one for one in session.query.filters if one.column == filtered), Filter(filtered))
        self._scale = 100 if filtered == "confidence" else 1
        self._listed = False
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Filter"))
        self.contains = text_field(tr("Contains…"), self._before.contains)
        self.contains.textChanged.connect(self._narrow)
        self.low = self._bound(self._before.low, tr("At least"))
        self.high = self._bound(self._before.high, tr("At most"))
        self.values = named(QListWidget(), tr("Values"))
        self.values.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.problem = text_label(role="warning", wrap=True)
        self._about_values = text_label(tr("Reading the column…"), "small", wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

        layout = column(text_label(column_name(session.project, filtered), "heading"), margin=16)
        numeric = filtered in ("id", "confidence")
        if not numeric:
            layout.addWidget(self.contains)
        if isinstance(filtered, int):
            layout.addWidget(self.values)
            layout.addWidget(self._about_values)
            reading = session.call(lambda: session.project.distinct(filtered, _MOST_VALUES), self._list)
            self.destroyed.connect(lambda: reading.cancel())
        self._range = frame(row(self.low, text_label("–"), self.high, text_label("%" if self._scale > 1 else "")), "")
        layout.addWidget(self._range)
        layout.addWidget(self.problem)
        layout.addLayout(row(button(tr("Clear filter"), lambda: self._set(None), "link"), STRETCH, buttons))
        self.setLayout(layout)
        self._range.setVisible(numeric)

    def _bound(self, value: float | None, name: str) -> QLineEdit:
        shown = "" if value is None else f"{value * self._scale:.12g}"
        return text_field(name, shown)

    def _list(self, values: list[tuple[str, int]]) -> None:
        ticked = self._before.values or frozenset()
        for value, count in values:
            item = QListWidgetItem(f"{one_line(value, 60) or tr('(blank)')}  ({count:,})", self.values)
            item.setData(_VALUE, value)
            item.setCheckState(Qt.CheckState.Checked if value in ticked else Qt.CheckState.Unchecked)
        self._listed = True
        self._range.setVisible(any(not math.isnan(number(value)) for value, _ in values))
        whole = len(values) < _MOST_VALUES
        self._about_values.setText(
            tr("Tick the values to keep.") if whole else tr("The {count} commonest values.", count=_MOST_VALUES)
        )
        self._narrow()

    def _items(self) -> list[QListWidgetItem]:
        return [self.values.item(place) for place in range(self.values.count())]

    def _narrow(self) -> None:
        typed = fold(self.contains.text().strip())
        for item in self._items():
            item.setHidden(typed not in fold(item.data(_VALUE)) and item.checkState() != Qt.CheckState.Checked)

    def accept(self) -> None:
        typed = (self.low.text().strip(), self.high.text().strip())
        low, high = (number(text) / self._scale if text else None for text in typed)
        if any(bound is not None and math.isnan(bound) for bound in (low, high)):
            self.problem.setText(tr("Type a number, such as 3 or 1200, or leave the box empty."))
            return
        ticked = frozenset(item.data(_VALUE) for item in self._items() if item.checkState() == Qt.CheckState.Checked)
        values = (ticked or None) if self._listed else self._before.values
        # With values ticked, the typed words only served to find them.
        wanted = Filter(self._column, values, "" if values else self.contains.text().strip(), low, high)
        self._set(None if wanted == Filter(self._column) else wanted)

    def _set(self, wanted: Filter | None) -> None:
        others = [one for one in self._session.query.filters if one.column != self._column]
        self._session.set_query(replace(self._session.query, filters=(*others, wanted) if wanted else tuple(others)))
        super().accept()


class ListBar(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("role", "bar")
        self.title = text_label(role="heading")
        self.count = text_label(role="muted")
        self._chips = row(spacing=6)
        self.back = button(tr("Back to all rows"), lambda: session.show_view(View.ALL), "link")
        self.update_list = button(tr("Update the list (F5)"), session.refresh, "link")
        self.update_list.setToolTip(tr("Rows stay where they are while you work, even when their label changes."))
        for link in (self.back, self.update_list):
            link.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.selected = text_label(role="muted")
        layout = row(
            self.title, self.count, self._chips, self.back, STRETCH, self.selected, self.update_list, spacing=10
        )
        layout.setContentsMargins(14, 7, 10, 7)
        self.title.setMinimumHeight(self.back.sizeHint().height())
        self.setLayout(layout)
        self.setMinimumWidth(1)  # however many filters there are, they never widen the window
        session.query_changed.connect(self._show_query)
        session.changed.connect(self._show_count)
        self._show_query()

    def show_selected(self, count: int) -> None:
        self.selected.setText(tr("{count:,} selected", count=count) if count > 1 else "")

    def _show_query(self) -> None:
        session = self._session
        self.title.setText(one_line(session.list_title(), 50))
        self.back.setVisible(session.query.only_ids is not None)
        clear(self._chips)
        for name, without in narrowings(session.project, session.query):
            chip = button(without_mnemonic(name), lambda without=without: session.set_query(without), "chip", "close")  # type: ignore[misc]
            chip.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
            chip.setAccessibleName(tr("Remove the filter {name}", name=name))
            chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._chips.addWidget(chip)
        self._show_count()

    def _show_count(self) -> None:
        session = self._session
        rows = counted("{count} row", "{count:,} rows", len(session.ids))
        self.count.setText(tr("Searching…") if session.searching else rows)
        self.update_list.setVisible(session.ids_outdated)
