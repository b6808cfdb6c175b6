"""The first page: drop a file, try the sample, or reopen a project."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from sentdesk.paths import resource
from sentdesk.project.library import Recent, recent_projects
from sentdesk.ui import theme
from sentdesk.ui.i18n import tr
from sentdesk.ui.review import badges
from sentdesk.ui.widgets import (
    STRETCH,
    button,
    column,
    frame,
    plain_tooltip,
    row,
    scrolling,
    text_label,
    without_mnemonic,
)

_RECENT_SHOWN = 4


def application_icon() -> QIcon:
    return QIcon(str(resource("icons", "sentdesk.svg")))


class RecentButton(QAbstractButton):
    def __init__(self, recent: Recent) -> None:
        super().__init__()
        self.recent = recent
        self._facts = tr("{rows:,} rows · {checked:,} checked", rows=recent.rows, checked=recent.checked)
        self.setText(without_mnemonic(recent.name))
        self.setAccessibleDescription(self._facts)
        self.setToolTip(plain_tooltip(str(recent.path)))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height() + 18)

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, area = theme.colours(), self.rect().adjusted(10, 0, -10, 0)
        facts = (
            f"{self._facts} · " * bool(self.recent.rows) + f"{datetime.fromtimestamp(self.recent.modified):%Y-%m-%d}"
        )
        with QPainter(self) as painter:
            if self.underMouse() or self.hasFocus():
                badges.fill_rounded(painter, self.rect(), QColor(shades.selection), 6)
            side = badges.draw_icon(painter, area, "file", shades.accent)
            badges.draw_text(painter, area, facts, shades.muted, badges.RIGHT)
            area.adjust(side + 10, 0, -painter.fontMetrics().horizontalAdvance(facts) - 16, 0)
            painter.setFont(theme.font(bold=True))
            badges.draw_text(painter, area, self.recent.name, shades.text)


class StartPage(QWidget):
    recent_chosen = Signal(Path)

    def __init__(self, choose_file: Callable[[], object], open_sample: Callable[[], object]) -> None:
        super().__init__()
        self.open = button(tr("Open a file…"), choose_file, "primary", "open")
        self.sample = button(tr("Try the sample"), open_sample)
        kinds = tr(
            "CSV or Excel, as it is. Ready for Japanese, Tamil and Malayalam; any language with your own labels."
        )
        self._drop = frame(
            column(
                _centred(_picture(theme.icon("import"), 40)),
                _centred(text_label(tr("Drop a spreadsheet of reviews here"), "title")),
                _centred(text_label(kinds, "muted", wrap=True)),
                row(STRETCH, self.open, self.sample, STRETCH, spacing=10, margin=8),
                margin=28,
            ),
            "drop",
        )
        promise = tr("It labels every review. You check the doubtful ones, and it learns from you.")
        name = column(text_label("sentdesk", "display"), text_label(promise, "muted"), spacing=0)
        page = column(row(_picture(application_icon(), 64), name, STRETCH, spacing=16), self._drop, spacing=20)

        self.recents = [RecentButton(recent) for recent in recent_projects()[:_RECENT_SHOWN]]
        for entry in self.recents:
            entry.clicked.connect(partial(self._choose, entry.recent.path))
        if self.recents:
            listed = frame(column(*self.recents, spacing=0, margin=6))
            page.addLayout(column(text_label(tr("Recent projects"), "section"), listed, spacing=6))
        privacy = tr("Everything stays on this computer, and your file is never changed.")
        page.addWidget(_centred(text_label(privacy, "small")))
        middle = frame(page, "")
        middle.setMinimumWidth(40 * self.fontMetrics().height())
        self.setLayout(column(scrolling(column(STRETCH, row(STRETCH, middle, STRETCH), STRETCH, margin=16))))
        self.setFocusProxy(self.open)

    def show_dragging(self, dragging: bool) -> None:
        self._drop.setProperty("active", dragging)
        self._drop.style().polish(self._drop)

    def _choose(self, path: Path, _checked: bool = False) -> None:
        self.recent_chosen.emit(path)


def _picture(icon: QIcon, side: int) -> QLabel:
    label = QLabel()
    label.setPixmap(icon.pixmap(side))
    return label


def _centred(label: QLabel) -> QLabel:
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label
