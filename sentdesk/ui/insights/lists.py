"""The rises of "What changed", and each label's telling words."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from sentdesk.insights import wording
from sentdesk.insights.changes import Rise, Tally
from sentdesk.insights.words import Word
from sentdesk.ui import theme
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.insights.bars import Tiled
from sentdesk.ui.insights.chart import CENTRE, RIGHT, SMALL, Chart, Mark, say


class RiseList(Chart):
    _PITCH = 2.7

    def __init__(self) -> None:
        super().__init__()
        self.most = 4

    def rises(self) -> list[Rise]:
        return self.analysis.changes.rises[: self.most] if self.analysis.changes else []

    def lines(self) -> float:
        return self._PITCH * len(self.rises())

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        width = 7 * unit
        for place, rise in enumerate(self.rises()):
            top = place * self._PITCH * unit
            line = QRectF(0, top, self.width(), self._PITCH * unit)
            latest = line.adjusted(line.width() - width, 0, 0, 0)
            earlier = latest.translated(-width - unit, 0)
            self.rule(painter, top)
            name = say(rise.name)
            self.text(painter, QRectF(0, top + 0.3 * unit, earlier.left(), 1.2 * unit), name, bold=True)
            subject = say(wording.rise_subject(self.analysis, rise))
            self.small(painter, QRectF(0, top + 1.45 * unit, earlier.left(), unit), subject)
            arrow = QRectF(earlier.right(), top, unit, line.height())
            self.text(painter, arrow, "→", CENTRE, theme.colours().muted)
            self._mark(line, rise, rise.latest, tr("Latest"))
            self._mark(earlier, rise, rise.earlier, tr("Earlier"))
            for area, tally, colour in ((earlier, rise.earlier, ""), (latest, rise.latest, self.colour(rise.label))):
                figure = QRectF(area.left(), top + 0.3 * unit, width, 1.2 * unit)
                self.text(painter, figure, wording.percent(tally.share), CENTRE, colour, 1.25, bold=bool(colour))
                self.small(painter, figure.translated(0, 1.05 * unit), render(wording.tally(tally)), CENTRE)

    def _mark(self, area: QRectF, rise: Rise, tally: Tally, side: str) -> None:
        if len(tally.ids):
            title = " · ".join((say(rise.name), self.label(rise.label), side))
            chance = "< 0.001" if rise.p_value < 0.001 else f"{rise.p_value:.3f}"
            detail = f"{render(wording.tally(tally))}\n{tr('Corrected p-value')}: {chance}"
            self.marks.append(Mark(area, lambda: tally.ids, title, detail))


class WordLists(Tiled):
    narrowest = 15.0
    _HEADER, _PITCH = 1.6, 2.5

    def __init__(self) -> None:
        super().__init__()
        self.words: list[list[Word]] = []
        self.most = 8

    def _height(self, first_place: int = 0) -> float:
        labels = wording.focus_first(self.analysis)[first_place:] if self.words else []
        longest = min(max((len(self.words[label]) for label in labels), default=0), self.most)
        return self._HEADER + self._PITCH * max(longest, 0.6) + 0.4

    def lines(self) -> float:
        above = self.tile_rows() - 1
        return above * self._height() + self._height(above * self.across())

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        for place, label in enumerate(wording.focus_first(self.analysis) if self.words else ()):
            tile, words = self.tile(place, self._height()), self.words[label][: self.most]
            header = QRectF(tile.left(), tile.top(), tile.width(), 1.2 * unit)
            self.key(painter, header.adjusted(0, 0, -3 * unit, 0), label, scale=1.0, bold=True)
            if words:
                self.small(painter, header.adjusted(0, 0, -6, 0), tr("Rows"), RIGHT)
            else:
                self.small(painter, header.translated(0, self._HEADER * unit), tr("Nothing stands out."))
            for rank, word in enumerate(words):
                top = tile.top() + (self._HEADER + rank * self._PITCH) * unit
                area = QRectF(tile.left(), top, tile.width(), self._PITCH * unit - 3)
                self._draw_word(painter, area, word, label, word.score / max(other.score for other in words))

    def _draw_word(self, painter: QPainter, area: QRectF, word: Word, label: int, strength: float) -> None:
        unit = self.unit
        line = QRectF(area.left(), area.top(), area.width(), 1.25 * unit)
        bar = QRectF(line.left(), line.top(), strength * (line.width() - 2.8 * unit), line.height())
        self.box(painter, bar, theme.tint(self.colour(label), 0.16))
        line.adjust(6, 0, -6, 0)
        self.text(painter, line.adjusted(0, 0, -2.5 * unit, 0), say(word.text), bold=True)
        self.text(painter, line, f"{len(word.ids):,}", RIGHT)
        quote, example = line.translated(0, 1.15 * unit), word.examples[0]
        # What leads up to the word is cut first, so that the word itself is always seen.
        metrics = QFontMetricsF(theme.font(SMALL), self)
        room = max(quote.width() / 2, quote.width() - metrics.horizontalAdvance(example.marked + example.after) - 4)
        before = metrics.elidedText(example.before, Qt.TextElideMode.ElideLeft, room)
        muted = theme.colours().muted
        for part, colour in ((before, muted), (example.marked, ""), (example.after, muted)):
            shown = " ".join(part.splitlines())
            quote.setLeft(quote.left() + self.text(painter, quote, shown, colour=colour, scale=SMALL))
        shares = tr(
            "In {share} of these rows, and {elsewhere} of the others.",
            share=wording.percent(word.share),
            elsewhere=wording.percent(word.share_elsewhere),
        )
        detail = "\n".join([shares, "", *(say(example.sentence) for example in word.examples)])
        self.marks.append(Mark(area, lambda: word.ids, f"{say(word.text)} · {self.label(label)}", detail))
