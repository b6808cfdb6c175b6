"""The legend of the highlights. Each entry also switches its layer."""

from PySide6.QtCore import QObject, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QPainter, QPaintEvent, QTextLayout
from PySide6.QtWidgets import QToolButton

from sentdesk.messages import Message
from sentdesk.models.results import Word
from sentdesk.text.spans import Match, Polarity, Source
from sentdesk.ui import theme
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.review import badges
from sentdesk.ui.review.explanations import Explainer
from sentdesk.ui.review.highlights import SIGNS, Layer, Run, text_layout
from sentdesk.ui.widgets import plain_tooltip

_LAYERS = {
    Layer.ATTENTION: (
        Message("Attention"),
        Message("The words that the model looked at most. The stronger the yellow, the closer the look."),
    ),
    Layer.DICTIONARY: (
        Message("Dictionary"),
        Message("Dictionary words: + positive, − negative, ! abusive. Right-click a word to change it."),
    ),
    Layer.SENTENCES: (Message("Sentences"), Message("The label of each sentence, read alone.")),
    Layer.SENTIWORDNET: (
        Message("SentiWordNet"),
        Message("Words from a much larger dictionary, which is often wrong. They have a dotted line."),
    ),
}


def layer_actions(explainer: Explainer, parent: QObject) -> dict[Layer, QAction]:
    actions = {}
    for number, (layer, (name, meaning)) in enumerate(_LAYERS.items(), 1):
        switch = actions[layer] = QAction(render(name), parent, checkable=True, checked=layer in explainer.layers)
        switch.setShortcut(f"Alt+{number}")
        switch.setToolTip(plain_tooltip(f"{render(meaning)}\n{tr('Click to show or hide.')}"))
        switch.toggled.connect(lambda on, layer=layer: explainer.switch(layer, on))
    return actions


def _sample(layer: Layer) -> list[Run]:
    def marked(polarity: Polarity, source: Source) -> list[Run]:
        match = Match(0, 2, polarity, source)
        return [Run(0, 2, "Aa", match=match), Run(2, 2, SIGNS[polarity], match=match)]

    if layer == Layer.ATTENTION:
        return [Run(0, 2, " Aa ", Word(0, 2, 1.0), 0.9)]
    if layer == Layer.DICTIONARY:
        return [*marked("positive", "dictionary"), Run(0, 1, " "), *marked("negative", "dictionary")]
    return marked("positive", "sentiwordnet") if layer == Layer.SENTIWORDNET else []


class LegendEntry(QToolButton):
    def __init__(self, layer: Layer, switch: QAction) -> None:
        super().__init__()
        self._layer = layer
        self.setDefaultAction(switch)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(theme.font(0.9))
        return QSize(self._sample_width() + metrics.horizontalAdvance(self.text()) + 22, metrics.height() + 6)

    def _laid_sample(self) -> QTextLayout:
        layout = text_layout(_sample(self._layer), theme.font(0.9))
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        return layout

    def _sample_width(self) -> int:
        return round(self._laid_sample().maximumWidth()) or self.fontMetrics().height() * 3 // 4

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, sample = theme.colours(), self._laid_sample()
        with QPainter(self) as painter:
            if self.underMouse():
                badges.fill_rounded(painter, self.rect(), theme.tint(shades.hover, 1), 5)
            painter.setOpacity(1 if self.isChecked() else 0.55)
            font = theme.font(0.9)
            font.setStrikeOut(not self.isChecked())
            painter.setFont(font)
            painter.setPen(shades.text)
            if sample.text():
                sample.draw(painter, QPointF(6, (self.height() - sample.boundingRect().height()) / 2))
            else:
                badges.draw_icon(painter, QRect(6, 0, 0, self.height()), "rows", shades.muted)
            badges.draw_text(
                painter, self.rect().adjusted(self._sample_width() + 12, 0, 0, 0), self.text(), shades.muted
            )
