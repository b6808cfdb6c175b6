"""Turns a text and its explanation into styled runs, for the table's rows and the detail pane alike."""

import re
from bisect import bisect_right
from collections.abc import Collection, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple, TypeVar

from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextLayout

from sentdesk.models.results import Explanation, Word
from sentdesk.text.normalise import fold, normalise_with_offsets
from sentdesk.text.spans import Match
from sentdesk.ui import theme
from sentdesk.ui.i18n import label_name, tr

SIGNS = {"positive": "+", "negative": "−", "abusive": "!"}
# A word is washed when it has this share of the strongest word's attention.
_FAINTEST = 0.25
STOPS = frozenset("。、，．.,｡､")  # marking one of these tells the reader nothing
_ON_ONE_LINE = dict.fromkeys([*range(32), 0x2028, 0x2029], " ")

Span = TypeVar("Span", Word, Match, "Hit")


class Layer(StrEnum):
    ATTENTION = "attention"
    DICTIONARY = "dictionary"
    SENTENCES = "sentences"
    SENTIWORDNET = "sentiwordnet"


class Run(NamedTuple):
    """A stretch of the original text with one look, or the sign that follows a dictionary phrase."""

    start: int
    end: int
    shown: str
    word: Word | None = None
    strength: float = 0.0
    match: Match | None = None
    sought: bool = False  # the search found it

    @property
    def is_sign(self) -> bool:
        return self.start == self.end


def utf16_length(text: str) -> int:
    """Qt counts UTF-16 units where Python counts code points."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def code_points(text: str, units: int) -> int:
    """How many of the text's code points its first UTF-16 `units` hold."""
    return len(text.encode("utf-16-le", "surrogatepass")[: 2 * units].decode("utf-16-le", "ignore"))


class Hit(NamedTuple):
    start: int
    end: int


def hits(text: str, search: str) -> list[Hit]:
    """Where the search's words are in the original text, blind to width and case as the search is."""
    words = sorted(fold(search).split(), key=len, reverse=True)
    if not words:
        return []
    normal, spans = normalise_with_offsets(text)
    origins = [span for character, span in zip(normal, spans, strict=True) for _ in character.casefold()]
    found = re.finditer("|".join(map(re.escape, words)), normal.casefold())
    return [Hit(origins[hit.start()][0], origins[hit.end() - 1][1]) for hit in found]


def runs(
    text: str, explanation: Explanation | None, layers: Collection[Layer], search: str = "", cuts: Sequence[int] = ()
) -> list[Run]:
    """Runs that cover `text`, which may be only the start of what was explained. They also break at `cuts`."""
    words = explanation.words if explanation and Layer.ATTENTION in layers else []
    strongest = max((word.attention for word in words), default=0.0)
    # Where attention is spread evenly, no word stands out.
    floor = max(_FAINTEST * strongest, 1 / len(words)) if words else 0.0
    words = [word for word in words if word.attention >= floor > 0 and text[word.start : word.end] not in STOPS]
    matches = [
        match
        for match in (explanation.matches if explanation else [])
        if (Layer.SENTIWORDNET if match.source == "sentiwordnet" else Layer.DICTIONARY) in layers
    ]
    sought = hits(text, search)
    spans: list[Word | Match | Hit] = [*words, *matches, *sought]
    edges = {0, len(text), *cuts, *(edge for span in spans for edge in (span.start, span.end))}
    found = []
    for start, end in pairwise(sorted(edge for edge in edges if edge <= len(text))):
        word, match = covering(words, start), covering(matches, start)
        strength = word.attention / strongest if word else 0.0
        found.append(Run(start, end, text[start:end], word, strength, match, bool(covering(sought, start))))
        if match and match.end == end:
            found.append(Run(end, end, SIGNS[match.polarity], match=match))
    return found


def covering(spans: Sequence[Span], offset: int) -> Span | None:
    place = bisect_right(spans, offset, key=lambda span: span.start) - 1
    return spans[place] if place >= 0 and offset < spans[place].end else None


def look(run: Run) -> QTextCharFormat:
    style = QTextCharFormat()
    if run.word:
        style.setBackground(theme.tint(theme.colours().attention, 0.05 + 0.55 * run.strength))
    if run.match and run.is_sign:
        style.setForeground(theme.label_colour(run.match.polarity))
        style.setFontWeight(QFont.Weight.Bold)
    elif run.match:
        line = QTextCharFormat.UnderlineStyle
        style.setUnderlineStyle(line.DotLine if run.match.source == "sentiwordnet" else line.SingleUnderline)
        style.setUnderlineColor(theme.label_colour(run.match.polarity))
        if not run.word:
            style.setForeground(theme.label_colour(run.match.polarity))
    if run.sought:
        style.setBackground(QColor(theme.colours().primary))
        style.setForeground(QColor("white"))
    return style


def text_layout(pieces: Sequence[Run], font: QFont) -> QTextLayout:
    """The runs as one paragraph, yet to be broken into lines."""
    styles, position = [], 0
    for run in pieces:
        length = utf16_length(run.shown)
        if run.word or run.match or run.sought:
            style = QTextLayout.FormatRange()
            style.start, style.length, style.format = position, length, look(run)
            styles.append(style)
        position += length
    layout = QTextLayout("".join(run.shown for run in pieces).translate(_ON_ONE_LINE), font)
    layout.setFormats(styles)
    return layout


def describe(run: Run, text: str) -> str:
    """What a tooltip says of a run: nothing, where it has no highlight."""
    lines = []
    if match := run.match:
        sources = {
            "dictionary": tr("in the built-in dictionary"),
            "analyst": tr("in your dictionary"),
            "sentiwordnet": tr("in SentiWordNet, which is often wrong"),
        }
        phrase, polarity = text[match.start : match.end], label_name(match.polarity)
        lines.append(
            tr("{phrase}: {polarity}, {source}", phrase=phrase, polarity=polarity, source=sources[match.source])
        )
        if match.negated:
            lines.append(tr("The negation turns the word's meaning round."))
    if word := run.word:
        said = text[word.start : word.end]
        lines.append(tr("{word}: {share:.0%} of the model's attention", word=said, share=word.attention))
        if word.towards:
            lines.append(tr("It pushes towards {label}.", label=label_name(word.towards)))
    return "\n".join(lines)
