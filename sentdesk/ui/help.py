"""The list of keys, read from the menus so that it cannot fall behind them, and the About box."""

from collections.abc import Iterator

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QMenu, QMessageBox, QWidget

import sentdesk
from sentdesk.ui.i18n import tr
from sentdesk.ui.widgets import STRETCH, column, frame, menu_words, row, scrolling, tell, text_label

_COLUMNS = 3


def actions_of(menu: QMenu) -> Iterator[QAction]:
    submenus = {inner.menuAction(): inner for inner in menu.findChildren(QMenu)}
    for action in menu.actions():
        if action in submenus:
            yield from actions_of(submenus[action])
        elif action.isVisible() and not action.isSeparator():
            yield action


class KeysDialog(QDialog):
    def __init__(self, parent: QWidget, menus: list[QMenu]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Keyboard shortcuts"))
        columns = [column(spacing=12) for _ in range(_COLUMNS)]
        heights = [0] * _COLUMNS
        keyed = {menu: [action for action in actions_of(menu) if not action.shortcut().isEmpty()] for menu in menus}
        for menu in sorted(filter(keyed.get, menus), key=lambda menu: -len(keyed[menu])):
            shortest = heights.index(min(heights))
            columns[shortest].addWidget(_card(menu_words(menu.title()), keyed[menu]))
            heights[shortest] += len(keyed[menu]) + 2
        for one in columns:
            one.addStretch()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        cards = row(*columns[1:], columns[0], spacing=12)
        hint = text_label(tr("The single keys work while the table has the focus. Esc takes you back to it."), "muted")
        self.setLayout(column(scrolling(cards), row(hint, STRETCH, buttons), spacing=12, margin=16))
        room = parent.screen().availableSize()
        self.resize(cards.sizeHint().grownBy(QMargins(24, 16, 24, 66)).boundedTo(room * 0.92))


def _card(title: str, actions: list[QAction]) -> QWidget:
    grid = QGridLayout()
    grid.setVerticalSpacing(5)
    grid.setColumnStretch(0, 1)
    for place, action in enumerate(actions):
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        grid.addWidget(text_label(menu_words(action.text()).rstrip("…")), place, 0)
        grid.addLayout(row(STRETCH, text_label(keys, "key")), place, 1)
    return frame(column(text_label(title, "heading"), grid, margin=12))


def show_about(parent: QWidget) -> None:
    text = tr(
        "sentdesk {version}\n\nLabels reviews and comments on your own computer. Nothing is sent anywhere.\n\n"
        "Free software under the MIT licence. It uses Qt and PySide6 under the LGPL. THIRD-PARTY-NOTICES.md lists "
        "every library, dictionary and data set, with its terms.",
        version=sentdesk.__version__,
    )
    tell(parent, text, QMessageBox.Icon.NoIcon).setIconPixmap(parent.windowIcon().pixmap(64))
