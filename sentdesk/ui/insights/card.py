"""A chart in its frame: a title, a note, a button that copies it as a picture, and room below."""

from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QRect, Signal
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QRegion
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from sentdesk.insights.wording import Heading, Panel
from sentdesk.ui import theme
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.insights.chart import Canvas, say
from sentdesk.ui.widgets import STRETCH, action, clear, column, row, text_label

C = TypeVar("C", bound=Canvas)

_MARGIN = 16
_PICTURE_SCALE = 2  # sharp on a slide


class Card(QFrame, Generic[C]):
    copied = Signal()

    def __init__(self, chart: C) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.chart = chart
        self.title, self.note = text_label(role="heading", wrap=True), text_label(role="small", wrap=True)
        self.copy_action = action(self, tr("Copy as picture"), self.copy, icon="copy")
        self._copy_button = QToolButton()
        self._copy_button.setDefaultAction(self.copy_action)
        self._copy_button.setAccessibleName(tr("Copy as picture"))
        self.tools = row(self._copy_button, spacing=2)
        self._footer = column(spacing=4)
        top = row(self.title, self.tools)
        top.setStretch(0, 1)
        heading = column(top, self.note, spacing=2)
        self.setLayout(column(heading, chart, self._footer, STRETCH, spacing=10, margin=_MARGIN))

    def fill(self, heading: Heading | Panel, drawn: bool, *footer: QWidget) -> None:
        self.title.setText(say(heading.title))
        self.note.setText(render(heading.note))
        self.chart.setAccessibleName(self.title.text())
        self.chart.setVisible(drawn)
        self.copy_action.setEnabled(drawn)
        self._copy_button.setVisible(drawn)
        clear(self._footer)
        for widget in footer:
            self._footer.addWidget(widget)
            widget.show()  # now, or the card would shrink and grow again
        self.show()

    def picture(self) -> QImage:
        """The title, the note and the chart, without the buttons."""
        area = QRect(0, 0, self.width(), self.chart.geometry().bottom() + _MARGIN)
        image = QImage(area.size() * _PICTURE_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_PICTURE_SCALE)
        image.fill(QColor(theme.colours().surface))
        self.chart.plain = True
        with QPainter(image) as painter:
            for part in (self.title, self.note, self.chart):
                part.render(painter, part.mapTo(self, QPoint()), QRegion(), QWidget.RenderFlag(0))
        self.chart.plain = False
        return image

    def copy(self) -> None:
        QGuiApplication.clipboard().setImage(self.picture())
        self.copied.emit()
