"""The detail pane's buttons: one for each label, with its key and the model's probability."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from sentdesk.project import Row
from sentdesk.ui import theme
from sentdesk.ui.i18n import label_name, tr
from sentdesk.ui.review import badges
from sentdesk.ui.widgets import clear, plain_tooltip, without_mnemonic

KEYED_LABELS = 9
_IN_ONE_COLUMN = 5


class LabelButton(QAbstractButton):
    def __init__(self, place: int, labels: Sequence[str]) -> None:
        super().__init__()
        self._labels, self.label = labels, labels[place]
        self._key = str(place + 1) if place < KEYED_LABELS else ""
        self.probability: float | None = None
        self.given = False
        self.setText(without_mnemonic(label_name(self.label)))
        self.setToolTip(plain_tooltip(tr("Label as {label}", label=label_name(self.label))))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        few = len(self._labels) <= 3
        return QSize(line * (11 if len(self._labels) <= _IN_ONE_COLUMN else 9), line + (16 if few else 8))

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, colour = theme.colours(), theme.label_colour(self.label, self._labels)
        box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        ink = shades.surface if self.given else shades.text if self.isEnabled() else shades.disabled
        with QPainter(self) as painter:
            badges.fill_rounded(painter, box, colour if self.given else QColor(shades.surface), 7)
            if self.probability and not self.given:
                painter.setClipRect(QRectF(0, 0, self.width() * self.probability, self.height()))
                badges.fill_rounded(painter, box, theme.tint(colour, 0.16), 7)
                painter.setClipping(False)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(colour if self.given or self.underMouse() else QColor(shades.border)))
            painter.drawRoundedRect(box, 7, 7)

            side = self.fontMetrics().height()
            key = QRect(7, (self.height() - side) // 2, side, side)
            painter.setFont(theme.font(0.9, bold=True))
            badges.fill_rounded(painter, key, QColor(shades.surface) if self.given else colour, 4)
            if self.given:
                theme.drawing("check", colour.name()).render(painter, key.adjusted(1, 1, -1, -1))
            else:
                badges.draw_text(painter, key, self._key, shades.surface, Qt.AlignmentFlag.AlignCenter)
            area = self.rect().adjusted(side + 15, 0, -9, 0)
            if self.probability is not None:
                painter.setFont(theme.font(0.92))
                share = f"{self.probability:.0%}"
                badges.draw_text(painter, area, share, ink if self.given else shades.muted, badges.RIGHT)
                area.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(share) - 4, 0)
            painter.setFont(theme.font(bold=self.given))
            badges.draw_text(painter, area, label_name(self.label), ink)


class LabelButtons(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[LabelButton] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(5)

    def show_row(self, row: Row | None, labels: Sequence[str]) -> None:
        labels = labels[:KEYED_LABELS]
        if [button.label for button in self.buttons] != labels:
            clear(self._grid)
            self.buttons = [LabelButton(place, labels) for place in range(len(labels))]
            depth = len(labels) if len(labels) <= _IN_ONE_COLUMN else (len(labels) + 1) // 2
            for place, button in enumerate(self.buttons):
                button.clicked.connect(lambda _=False, label=button.label: self.chosen.emit(label))
                self._grid.addWidget(button, place % depth, place // depth)
        for button in self.buttons:
            button.probability = row.probabilities.get(button.label) if row else None
            button.given = row is not None and row.analyst == button.label
            button.setEnabled(row is not None)
            button.setAccessibleDescription("" if button.probability is None else f"{button.probability:.0%}")
            button.update()
