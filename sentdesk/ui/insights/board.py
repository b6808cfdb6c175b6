"""The cards of the Insights tab, filled from an analysis."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from sentdesk.insights import wording
from sentdesk.insights.analysis import Analysis
from sentdesk.insights.dates import State
from sentdesk.insights.wording import Panel
from sentdesk.insights.words import Word
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.insights.bars import PanelChart, ShadedTable, ShareTiles, StackedBars
from sentdesk.ui.insights.card import Card
from sentdesk.ui.insights.lists import RiseList, WordLists
from sentdesk.ui.insights.trend import TrendChart
from sentdesk.ui.insights.voice import window_voice
from sentdesk.ui.widgets import STRETCH, button, column, frame, row, text_label

_SPACING = 12
_MOST_LINES = 200
_TWO_ABREAST = 56  # lines of text: the width from which cards stand in pairs


class Board(QWidget):
    opened = Signal(object, str)
    copied = Signal()
    order_chosen = Signal(object)  # of day, month and year
    reading_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.shares, self.changes = Card(ShareTiles()), Card(RiseList())
        self.trend, self.groups = Card(TrendChart()), Card(StackedBars())
        self.topics, self.stars = Card(StackedBars()), Card(ShadedTable())
        self.words = Card(WordLists())
        self.stars.chart.most = 11
        self.cards: list[Card[Any]] = [
            self.shares, self.changes, self.trend, self.groups, self.topics, self.stars, self.words
        ]  # fmt: skip
        for card in self.cards:
            card.chart.opened.connect(self.opened)
            card.copied.connect(self.copied)
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._pairs = [row(*self.cards[at : at + 2], spacing=_SPACING) for at in (0, 2, 4)]
        self.setLayout(column(*self._pairs, self.words, STRETCH, spacing=_SPACING))
        self._analysis: Analysis | None = None
        self._words: list[list[Word]] | None = None
        self._reading = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= _TWO_ABREAST * self.shares.chart.unit
        for pair in self._pairs:
            pair.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)

    def present(self, analysis: Analysis, words: list[list[Word]] | None, reading: bool) -> None:
        """`reading` says whether words and topics that are missing are on their way."""
        self._analysis, self._words, self._reading = analysis, words, reading
        self._fill()

    def _fill(self) -> None:
        analysis = self._analysis
        if analysis is None:
            return
        panels = wording.panels(analysis)
        self.shares.chart.present(analysis)
        self.shares.fill(wording.shares_heading(), True, *self._spot_check(analysis))
        self._fill_changes(analysis)
        self._fill_panel(self.groups, panels.get("groups"), analysis)
        self._fill_panel(self.stars, panels.get("stars"), analysis)
        self._fill_panel(self.trend, panels.get("trend"), analysis, *self._date_notes(analysis))
        if analysis.topics:
            self.topics.chart.examples = analysis.topics.examples
            nothing = tr("No row mentions a topic. Edit the topics to add your own keywords.")
            self._fill_panel(self.topics, panels["topics"], analysis, nothing=nothing)
        else:
            self.topics.fill(wording.topics_heading(), False, self._unread())
        self.words.chart.words = self._words or []
        self.words.chart.present(analysis)
        if self._words is None:
            self.words.fill(wording.words_heading(), False, self._unread())
        else:
            self.words.fill(wording.words_heading(), True, *self._more(self.words.chart, max(map(len, self._words))))

    def _fill_changes(self, analysis: Analysis) -> None:
        rises = analysis.changes.rises if analysis.changes else []
        footer = self._more(self.changes.chart, len(rises))
        if analysis.changes and not rises:
            footer = [text_label(render(wording.no_rise(analysis)), "good", wrap=True)]
        self.changes.chart.present(analysis)
        self.changes.fill(wording.changes_heading(analysis), bool(rises), *footer)
        self.changes.setVisible(analysis.trend is not None)

    def _fill_panel(
        self, card: Card[Any], panel: Panel | None, analysis: Analysis, *notes: QWidget, nothing: str = ""
    ) -> None:
        chart: PanelChart = card.chart
        if panel is None:
            card.hide()
            return
        chart.panel = panel
        chart.present(analysis)
        footer = list(notes)
        if not panel.order and not notes:
            footer.append(text_label(nothing or tr("No rows to show."), "muted", wrap=True))
        if card is not self.trend:
            footer += self._more(chart, len(panel.order))
        card.fill(panel, bool(panel.order), *footer)

    def _more(self, chart: PanelChart | RiseList | WordLists, total: int) -> list[QWidget]:
        def show_more() -> None:
            chart.most = min(3 * chart.most, _MOST_LINES)
            self._fill()

        if total <= chart.most:
            return []
        text = tr("Showing {shown:,} of {total:,}.", shown=chart.most, total=total)
        return [_note(text, "small", {tr("Show more"): show_more} if chart.most < _MOST_LINES else {})]

    def _unread(self) -> QWidget:
        if self._reading:
            return text_label(tr("Reading the texts…"), "muted", wrap=True)
        return _note(tr("The texts have not been read yet."), "muted", {tr("Read them now"): self.reading_wanted.emit})

    def _spot_check(self, analysis: Analysis) -> list[QWidget]:
        if not analysis.spot_check:
            return []
        facts = wording.spot_check_facts(analysis.spot_check, window_voice())
        text = "\n".join(tr("{name}: {value}", name=name, value=value) for name, value in facts)
        return [text_label(text, "small", wrap=True)]

    def _date_notes(self, analysis: Analysis) -> list[QWidget]:
        trend = analysis.trend
        if trend is None:
            return []
        notes = []
        for text, ids in wording.date_notes(trend):
            links = {} if ids is None else {tr("Show rows"): partial(self.opened.emit, ids, tr("Not in the trend"))}
            notes.append(_note(render(text), "small" if ids is None else "warning", links))
        if State.AMBIGUOUS in trend.undated or (trend.order and len(trend.orders) > 1):
            others = [order for order in trend.orders if order != trend.order]
            links = {render(wording.ORDER_NAMES[order]): partial(self.order_chosen.emit, order) for order in others}
            notes.append(_note(tr("Read them as:"), "small", links))
        return notes


def _note(text: str, role: str, links: Mapping[str, Callable[[], object]]) -> QWidget:
    layout = row(text_label(text, role, wrap=True), *(button(name, chosen, "link") for name, chosen in links.items()))
    layout.setStretch(0, 1)
    return frame(layout, "")
