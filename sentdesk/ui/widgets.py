"""Small parts that every panel shares. They show users' text as text: Qt would render what looks like HTML."""

import html
import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QWidget,
)

from sentdesk.ui import theme
from sentdesk.ui.i18n import tr

STRETCH = None

AnyWidget = TypeVar("AnyWidget", bound=QWidget)


def text_label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Roles: display, title, heading, section, muted, small, warning, good, key."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setWordWrap(wrap)
    label.setProperty("role", role)
    return label


def named(widget: AnyWidget, name: str) -> AnyWidget:
    """Give a widget the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def text_field(prompt: str, text: str = "") -> QLineEdit:
    return named(QLineEdit(text, placeholderText=prompt), prompt)


def plain_tooltip(text: str) -> str:
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>" if text else ""


def without_mnemonic(text: str) -> str:
    """Users' text for a button, tab or menu, where an ampersand would underline the next letter."""
    return text.replace("&", "&&")


def menu_words(text: str) -> str:
    """A menu entry without its mnemonic, which Japanese puts in brackets."""
    return re.sub(r"\(&\w\)|&(.)", r"\1", text)


def button(text: str, clicked: Callable[[], object], role: str = "", icon: str = "") -> QPushButton:
    """Roles: primary, link, chip."""
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setAutoDefault(False)
    if icon:
        made.setIcon(theme.icon(icon, "white" if role == "primary" else theme.ICON_GREY))
    made.clicked.connect(lambda: clicked())
    return made


def action(parent: QObject, text: str, triggered: Callable[[], object], *keys: str, icon: str = "") -> QAction:
    made = QAction(text, parent)
    made.setShortcuts([QKeySequence(key) for key in keys])
    if icon:
        made.setIcon(theme.icon(icon))
        made.setIconVisibleInMenu(False)
    made.triggered.connect(lambda: triggered())
    return made


def fill(menu: QMenu, *groups: Iterable[QAction]) -> None:
    """Add groups of actions, with a line after each."""
    for group in groups:
        menu.addActions(list(group))
        menu.addSeparator()


def row(*parts: QWidget | QLayout | None, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, spacing, margin)


def column(*parts: QWidget | QLayout | None, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, spacing, margin)


def _box(
    direction: QBoxLayout.Direction, parts: tuple[QWidget | QLayout | None, ...], spacing: int, margin: int
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)
    return layout


def frame(layout: QLayout, role: str = "card") -> QFrame:
    """Roles: card, banner, bar, sheet, drop; or none, for a plain container."""
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def scrolling(layout: QLayout) -> QScrollArea:
    contents = QWidget()
    contents.setObjectName("contents")
    contents.setLayout(layout)
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(contents)
    return area


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def tell(parent: QWidget | None, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.Warning) -> QMessageBox:
    """Show a message and return at once."""
    box = _message_box(parent, text, icon)
    box.addButton(QMessageBox.StandardButton.Ok)
    box.open()
    return box


def ask(parent: QWidget | None, text: str, yes: str, on_yes: Callable[[], object]) -> QMessageBox:
    """Ask before doing something, and return at once. `yes` names the deed on its button."""
    box = _message_box(parent, text, QMessageBox.Icon.Question)
    box.addButton(yes, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: on_yes())
    box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.open()
    return box


def _message_box(parent: QWidget | None, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("sentdesk")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setIcon(icon)
    box.setText(text)
    return box
