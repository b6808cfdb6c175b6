"""The words and phrases that mark each label: log-odds with a prior, after Monroe, Colaresi and Quinn (2008)."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
import regex
from numpy.typing import NDArray

from sentdesk.insights.breakdown import Ints, Labelled
from sentdesk.insights.word_index import WordIndex
from sentdesk.text.normalise import fold
from sentdesk.text.sentences import sentences

ReadTexts: TypeAlias = Callable[[Sequence[int]], Sequence[str]]

PRIOR_TERMS = 500  # the prior is this many terms, in the mix that all labels share, but at most a tenth of the data
PRIOR_FLOOR = 0.5  # without it, a word that only one label has gets a huge variance and no score
LEAST_SCORE = 1.28
_FEWEST_ROWS = 3
_ROWS_READ = 12  # to name a word, and to choose its examples
_EXAMPLES = 3
_CONTEXT = 45  # characters of a long sentence shown on each side
_STRANDED_MARKS = regex.compile(r"^\p{M}+")  # vowel signs whose letter was cut off
_PLACES_AT_ONCE = 1_000_000


class Example(NamedTuple):
    row: int
    before: str
    marked: str
    after: str

    @property
    def sentence(self) -> str:
        return self.before + self.marked + self.after


class Word(NamedTuple):
    text: str  # as the label's rows most often spell it
    score: float
    ids: Ints  # the label's rows that have it
    share: float  # of the label's rows
    share_elsewhere: float
    examples: list[Example]


def log_odds(counts: Ints) -> NDArray[np.float64]:
    """For terms by labels: the log-odds of a term in a label against the other labels, over its standard error."""
    overall = counts.sum(axis=1, keepdims=True)
    prior = overall * min(PRIOR_TERMS / max(overall.sum(), 1), 0.1) + PRIOR_FLOOR * (overall > 0)
    inside, outside = counts + prior, overall - counts + prior
    with np.errstate(divide="ignore", invalid="ignore"):
        odds = inside / (inside.sum(axis=0) - inside) / (outside / (outside.sum(axis=0) - outside))
        scores: NDArray[np.float64] = np.log(odds) / np.sqrt(1 / inside + 1 / outside)
    return np.where(np.isfinite(scores), scores, 0.0)


def term_counts(index: WordIndex, rows: Labelled) -> Ints:
    """How many rows of each label have each term."""
    width = len(rows.labels) + 1  # the first column takes the rows that are not under study
    columns = rows.codes_of(np.arange(index.places["row"].max(initial=0) + 1)) + 1
    counts = np.zeros((len(index.bounds) - 1) * width, np.int64)
    for start in range(0, len(index.places), _PLACES_AT_ONCE):
        row_ids = index.places["row"][start : start + _PLACES_AT_ONCE]
        sizes: Ints = np.diff(index.bounds.clip(start, start + len(row_ids)))
        cells = np.repeat(np.arange(0, len(counts), width), sizes) + columns[row_ids]
        counts += np.bincount(cells, minlength=len(counts))
    return counts.reshape(-1, width)[:, 1:]


def telling_words(index: WordIndex, rows: Labelled, read_texts: ReadTexts, most: int = 15) -> list[list[Word]]:
    """For each label, its words, the most telling first."""
    counts = term_counts(index, rows)
    counts = counts[used := np.flatnonzero(counts.any(axis=1))]
    scores = log_odds(counts)
    sizes = np.bincount(rows.codes, minlength=len(rows.labels))
    found: list[list[Word]] = [[] for _ in rows.labels]
    for label, words in enumerate(found):
        others = len(rows.ids) - sizes[label]
        candidates = np.flatnonzero((scores[:, label] >= LEAST_SCORE) & (counts[:, label] >= _FEWEST_ROWS))
        ranked = candidates[np.argsort(-scores[candidates, label], kind="stable")][: 4 * most if others else 0]
        label_ids = rows.ids[rows.codes == label]
        places = {term: _within(index.of(used[term]), label_ids) for term in ranked.tolist()}
        for term in _without_echoes(places)[:most]:
            count = counts[term, label]
            text, examples = _spelling_and_examples(places[term], read_texts)
            elsewhere = (counts[term].sum() - count) / others
            ids = places[term]["row"].astype(np.int64)
            words.append(Word(text, float(scores[term, label]), ids, count / sizes[label], elsewhere, examples))
    return found


def _within(places: NDArray[np.void], ids: Ints) -> NDArray[np.void]:
    return places[np.isin(places["row"], ids, kind="table")]


def _without_echoes(places: dict[int, NDArray[np.void]]) -> list[int]:
    """Of a word and a phrase that nearly always holds it, the phrase says more, and takes the better rank."""
    chosen: list[int] = []
    for term, own in places.items():
        rank = next((rank for rank, other in enumerate(chosen) if _echo(own, places[other])), None)
        if rank is None:
            chosen.append(term)
        elif own["length"].mean() > places[chosen[rank]]["length"].mean():
            chosen[rank] = term
    return chosen


def _echo(one: NDArray[np.void], other: NDArray[np.void]) -> bool:
    needed = 0.7 * max(len(one), len(other))
    if min(len(one), len(other)) < needed:
        return False
    beside = other[np.minimum(np.searchsorted(other["row"], one["row"]), len(other) - 1)]
    ahead = beside["start"].astype(np.int32) - one["start"]
    return bool(((one["row"] == beside["row"]) & (ahead < one["length"]) & (-ahead < beside["length"])).sum() >= needed)


def _spelling_and_examples(places: NDArray[np.void], read_texts: ReadTexts) -> tuple[str, list[Example]]:
    sample = places[:: max(len(places) // _ROWS_READ, 1)][:_ROWS_READ]
    texts = read_texts(sample["row"].tolist())
    found = [
        example(row, text, start, start + length)
        for (row, start, length), text in zip(sample.tolist(), texts, strict=True)
    ]
    spellings = Counter(one.marked for one in found)
    return max(spellings, key=lambda spelling: (spellings[spelling], -len(spelling))), best_examples(found)


def example(row: int, text: str, start: int, end: int) -> Example:
    """The sentence round a span, cut short if it is long."""
    if end - start > 3 * _CONTEXT:
        return Example(row, "", text[start : start + 3 * _CONTEXT], "…")
    offset = max(start - 2 * _CONTEXT, 0)
    around = [(offset + a, offset + b) for a, b in sentences(text[offset : end + 2 * _CONTEXT])]
    first = next((a for a, b in around if a <= start < b), start)
    last = next((b for a, b in around if a < end <= b), end)
    before, after = text[first:start], text[end:last]
    if len(before) > _CONTEXT:
        before = "…" + _STRANDED_MARKS.sub("", before[-_CONTEXT:])
    if len(after) > _CONTEXT:
        after = after[:_CONTEXT] + "…"
    return Example(row, before, text[start:end], after)


def best_examples(examples: Sequence[Example]) -> list[Example]:
    """Different sentences, long enough to say something and short enough to take in at a glance."""
    different = {fold(one.sentence): one for one in reversed(examples)}
    return sorted(different.values(), key=lambda one: (abs(len(one.sentence) - 30), one.row))[:_EXAMPLES]
