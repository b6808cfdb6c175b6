"""The side bar's list of views, with live counts."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sentdesk.messages import Message
from sentdesk.project import Counts, View
from sentdesk.ui import theme
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.review import badges
from sentdesk.ui.review.model import Index
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import plain_tooltip
from sentdesk.ui.wording import view_name

VIEWS = {
    View.ALL: ("rows", Message("Every row, in the file's order")),
    View.TO_CHECK: ("unsure", Message("Unchecked rows that the model is unsure of or cannot read, least sure first")),
    View.STARS_DISAGREE: ("star", Message("Positive rows with few stars, and negative rows with many")),
    View.CHECKED: ("check", Message("Rows that you labelled or confirmed")),
    View.CHANGED: ("retrain", Message("Rows that the latest model labels differently from the one before")),
    View.NO_TEXT: ("empty", Message("Rows with nothing to read")),
    View.SPOT_CHECK: ("target", Message("A random sample, to measure how often the model is right")),
    View.SECOND_LOOK: ("eye", Message("Rows whose text was changed by a file that you added")),
}


class ViewItem(QListWidgetItem):
    def __init__(self, view: View, label: str | None = None) -> None:
        super().__init__(view_name(view, label))
        self.view, self.label, self.count = view, label, ""
        self.setToolTip(plain_tooltip(self.text() if label else render(VIEWS[view][1])))

    def show_count(self, count: str) -> None:
        self.count = count
        self.setData(Qt.ItemDataRole.AccessibleTextRole, f"{self.text()}, {count}")


class ViewList(QListWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.entries: list[ViewItem] = []
        self._listed: list[tuple[View, str | None]] = []
        self.setProperty("role", "page")
        self.setAccessibleName(tr("Views"))
        self.setItemDelegate(_ViewDelegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setMouseTracking(True)
        # The keys stay with the table; the View menu reaches every view from the keyboard.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.itemClicked.connect(self._choose)
        session.query_changed.connect(self.viewport().update)
        theme.events.changed.connect(self.doItemsLayout)

    def entry(self, view: View, label: str | None = None) -> ViewItem:
        return self.entries[self._listed.index((view, label))]

    def is_shown(self, entry: ViewItem) -> bool:
        query = self.session.query
        return query.only_ids is None and entry.view == query.view and entry.label in (None, query.label)

    def show_counts(self, counts: Counts) -> None:
        hidden = {view for view in (View.SPOT_CHECK, View.SECOND_LOOK) if not counts.views[view]}
        if self.session.project.roles.stars is None:
            hidden.add(View.STARS_DISAGREE)
        hidden.discard(self.session.query.view)
        listed: list[tuple[View, str | None]] = [(view, None) for view in VIEWS if view not in hidden]
        listed += [(View.LABEL, label) for label in counts.labels]
        if listed != self._listed:
            self.clear()
            self._listed, self.entries = listed, [ViewItem(view, label) for view, label in listed]
            for entry in self.entries:
                self.addItem(entry)
        for entry in self.entries:
            count = counts.labels[entry.label] if entry.label else counts.views[entry.view]
            entry.show_count(f"{counts.spot_checked:,}/{count:,}" if entry.view == View.SPOT_CHECK else f"{count:,}")

    def _choose(self, entry: QListWidgetItem) -> None:
        assert isinstance(entry, ViewItem)
        self.session.show_view(entry.view, entry.label)


class _ViewDelegate(QStyledItemDelegate):
    def __init__(self, views: ViewList) -> None:
        super().__init__(views)
        self._views = views

    def _gap_above(self, index: Index) -> int:
        """The labels stand a little apart from the other views."""
        above, entry = self._views.entries[index.row() - 1], self._views.entries[index.row()]
        return 13 if entry.label and not above.label else 0

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, option.fontMetrics.height() + 12 + self._gap_above(index))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, shades, gap = self._views.entries[index.row()], theme.colours(), self._gap_above(index)
        shown = self._views.is_shown(entry)
        box: QRect = option.rect.adjusted(0, gap + 1, 0, -1)
        painter.save()
        if gap:
            painter.fillRect(box.left() + 10, box.top() - 7, box.width() - 20, 1, shades.border)
        if shown or option.state & QStyle.StateFlag.State_MouseOver:
            badges.fill_rounded(painter, box, QColor(shades.selection if shown else shades.hover), 6)
        area = box.adjusted(10, 0, -10, 0)
        painter.setFont(theme.font(bold=shown))
        if entry.label:
            colour = theme.label_colour(entry.label, self._views.session.project.labels).name()
            side = badges.draw_icon(painter, area, badges.label_icon(entry.label), colour)
        else:
            side = badges.draw_icon(painter, area, VIEWS[entry.view][0], shades.accent if shown else shades.muted)
        beside_count = area.adjusted(side + 9, 0, -painter.fontMetrics().horizontalAdvance(entry.count) - 4, 0)
        badges.draw_text(painter, beside_count, entry.text(), shades.accent if shown else shades.text)
        painter.setFont(theme.font(0.92))
        badges.draw_text(painter, area, entry.count, shades.accent if shown else shades.muted, badges.RIGHT)
        painter.restore()
