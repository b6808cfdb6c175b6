"""Reading every text once, for the words and the topics of Insights."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from sentdesk.insights import kept
from sentdesk.insights.keywords import Topic
from sentdesk.insights.topics import MENTION, find_mentions
from sentdesk.insights.word_index import index_rows, join_pieces
from sentdesk.jobs.classify import version_folder
from sentdesk.jobs.progress import Job, Progress
from sentdesk.jobs.workers import Workers
from sentdesk.messages import Message
from sentdesk.predictions import Predictions
from sentdesk.project import Ids, Project, Version
from sentdesk.text.language import main_language

_CHUNK = 1000


def read_texts(project: Project, workers: Workers) -> Job[None]:
    """Does whichever of the two is missing or out of date. A part that was finished outlasts a cancel."""
    topics, version = tuple(kept.topics_of(project)), project.active_version
    words_stamp, mentions_stamp = kept.words_stamp(project), kept.mentions_stamp(project, topics, version)
    ids = np.flatnonzero(project.text_digests()) + 1
    if not kept.is_kept(project, "mentions", mentions_stamp):
        mentions = yield from _find_topics(project, workers, ids, topics, version)
        kept.keep_mentions(project, mentions_stamp, mentions)
    if not kept.is_kept(project, "words", words_stamp):
        stage = Message("Finding words")
        yield Progress(stage, 0, len(ids))
        language = main_language(project.texts(ids[:: max(len(ids) // 500, 1)]))
        pieces = []
        for piece in workers.map(index_rows, _chunks(project, ids, language)):
            pieces.append(piece)
            yield Progress(stage, min(len(pieces) * _CHUNK, len(ids)), len(ids))
        index = join_pieces(pieces)
        pieces.clear()  # as large as the index, which is about to be copied
        kept.keep_words(project, words_stamp, index)


def _find_topics(
    project: Project, workers: Workers, ids: Ids, topics: tuple[Topic, ...], version: Version | None
) -> Job[kept.Mentions]:
    stage = Message("Finding topics")
    yield Progress(stage, 0, len(ids))
    found: list[NDArray[np.void]] = [np.empty(0, MENTION)]

    def clause_lists() -> Iterator[list[str]]:
        before = 0
        for mentions, clauses in workers.map(find_mentions, _chunks(project, ids, topics)):
            mentions["clause"][mentions["clause"] >= 0] += before
            found.append(mentions)
            before += len(clauses)
            yield clauses

    if version:
        results = workers.predict(version_folder(project, version), clause_lists())
    else:
        results = map(_unlabelled, clause_lists())  # topics then take their rows' labels
    parts = []
    for predictions in results:
        parts.append(predictions)
        yield Progress(stage, min(len(parts) * _CHUNK, len(ids)), len(ids))
    width = len(version.labels) if version else 0
    probabilities = np.concatenate([np.empty((0, width), np.float32), *(part.probabilities for part in parts)])
    status = np.concatenate([np.empty(0, np.uint8), *(part.status for part in parts)])
    return kept.Mentions(np.concatenate(found), Predictions(probabilities, status))


def _unlabelled(clauses: Sequence[str]) -> Predictions:
    return Predictions(np.zeros((len(clauses), 0), np.float32), np.zeros(len(clauses), np.uint8))


def _chunks(project: Project, ids: Ids, setting: object) -> Iterator[tuple[list[int], list[str], object]]:
    for start in range(0, len(ids), _CHUNK):
        chunk = ids[start : start + _CHUNK]
        yield chunk.tolist(), project.texts(chunk), setting
