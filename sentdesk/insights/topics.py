"""Topics by clause: 品質は良いが配送が遅い counts for quality and against delivery."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sentdesk.insights.breakdown import Breakdown, Ints, Labelled
from sentdesk.insights.keywords import Matcher, Topic
from sentdesk.insights.words import Example, ReadTexts, best_examples, example
from sentdesk.text.sentences import clauses

# clause: an index into the clauses that were classified, or -1 where the clause is the row's whole text.
MENTION = np.dtype([("row", "<u4"), ("topic", "<u2"), ("start", "<u4"), ("end", "<u4"), ("clause", "<i4")])

_TRAILING_TURN = re.compile(r"(?:が|けれども?|けど|ものの|のに|反面|一方で?)?[、,，]?$")
_CONTRAST = re.compile(r"^([^がは]*[一-鿿ァ-ヺー])は(?!ず|じめ|っきり|[^が]*が)")
_AFTER_PREDICATE = re.compile(r"(?<=[くてでし][、，])")
_EXAMPLES_READ = 12

_matcher = lru_cache(maxsize=2)(Matcher)


def find_mentions(
    ids: Sequence[int], texts: Sequence[str], topics: tuple[Topic, ...]
) -> tuple[NDArray[np.void], list[str]]:
    """The mentions in some rows, and the different clauses that a model must classify for them."""
    matcher = _matcher(topics)
    numbers: dict[str, int] = {}
    mentions = []
    for row, text in zip(ids, texts, strict=True):
        for start, end, found in _topical_clauses(text, matcher) if matcher.may_match(text) else ():
            clause = text[start:end]
            whole = clause == text.strip()
            number = -1 if whole else numbers.setdefault(_standing_alone(clause), len(numbers))
            mentions += [(row, topic, start, end, number) for topic in found]
    return np.array(mentions, MENTION), list(numbers)


def _standing_alone(clause: str) -> str:
    """品質は良いが becomes 品質が良い: は and the turn both promise a "but", so the model would call it mixed."""
    return _CONTRAST.sub(r"\1が", _TRAILING_TURN.sub("", clause))


def _topical_clauses(text: str, matcher: Matcher) -> Iterator[tuple[int, int, list[int]]]:
    for start, end in clauses(text):
        found = matcher.topics_in(text[start:end])
        if len(found) == 1:
            yield start, end, found
        elif found:
            # 品質は良く、配送は遅い turns without saying so.
            for part in _AFTER_PREDICATE.split(text[start:end]):
                if in_part := matcher.topics_in(part):
                    yield start, start + len(part), in_part
                start += len(part)


@dataclass(frozen=True, eq=False)
class TopicFindings:
    breakdown: Breakdown
    deciding: NDArray[np.void]  # for each entry of the breakdown, the mention that gave its label

    def examples(self, topic: int, label: int, read_texts: ReadTexts) -> list[Example]:
        mentions = self.deciding[(self.breakdown.group_codes == topic) & (self.breakdown.label_codes == label)]
        sample = mentions[:: max(len(mentions) // _EXAMPLES_READ, 1)][:_EXAMPLES_READ]
        places = zip(sample[["row", "start", "end"]].tolist(), read_texts(sample["row"].tolist()), strict=True)
        return best_examples([example(row, text, start, end) for (row, start, end), text in places])


def count_topics(
    topics: Sequence[Topic], mentions: NDArray[np.void], clause_labels: Ints, rows: Labelled, unwelcome: Sequence[int]
) -> TopicFindings:
    """Each row counts once for each topic that it mentions.

    A clause that is the whole text, or that the model gave no label (-1), takes its row's final label. Where a row
    says several things of one topic, an unwelcome label outweighs the others, and any opinion a bare mention.
    """
    row_labels = rows.codes_of(mentions["row"])
    mentions, row_labels = mentions[row_labels >= 0], row_labels[row_labels >= 0]
    own_labels = np.append(clause_labels, -1)[mentions["clause"]]
    labels = np.where(own_labels >= 0, own_labels, row_labels)
    neutral = [code for code, label in enumerate(rows.labels) if label == "neutral"]
    weights = np.isin(labels, unwelcome).astype(np.int64) - np.isin(labels, neutral)
    pairs = mentions["row"].astype(np.int64) * len(topics) + mentions["topic"]
    order = np.lexsort((labels != row_labels, -weights, pairs))
    firsts = order[np.flatnonzero(np.diff(pairs[order], prepend=-1))]
    deciding = mentions[firsts]
    ids, topic_codes = deciding["row"].astype(np.int64), deciding["topic"].astype(np.int64)
    titles = [topic.title for topic in topics]
    return TopicFindings(Breakdown(titles, rows.labels, ids, topic_codes, labels[firsts]), deciding)
