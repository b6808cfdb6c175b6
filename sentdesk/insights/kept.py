"""What the project keeps for Insights: the analyst's topics, and the results of reading every text."""

import hashlib
import io
import json
import threading
from collections.abc import Sequence
from itertools import count, takewhile
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentdesk.insights.keywords import Topic, starting_topics
from sentdesk.insights.word_index import WordIndex
from sentdesk.predictions import Predictions
from sentdesk.project import Project, Version

_PART_BYTES = 4_000_000  # labelling waits while one part is written
_METHOD = 1  # raise it when terms or clauses are found differently, and what was kept is read anew
_storing = threading.Lock()


class Mentions(NamedTuple):
    found: NDArray[np.void]
    clauses: Predictions  # by the labels of the model version that was active


def topics_of(project: Project) -> list[Topic]:
    stored = project.setting("topics")
    return starting_topics() if stored is None else [Topic(name, tuple(keywords)) for name, keywords in stored]


def set_topics(project: Project, topics: list[Topic]) -> None:
    project.set_setting("topics", topics)


def words_stamp(project: Project) -> str:
    """A stamp stands for all that a result was made from, and a result is used only while its stamp holds."""
    return f"{_METHOD}:{hashlib.sha256(project.text_digests().tobytes()).hexdigest()}"


def mentions_stamp(project: Project, topics: Sequence[Topic], version: Version | None) -> str:
    keywords = json.dumps([topic.keywords for topic in topics])
    return f"{words_stamp(project)}:{version.id if version else 0}:{hashlib.sha256(keywords.encode()).hexdigest()}"


def keep_words(project: Project, stamp: str, index: WordIndex) -> None:
    _keep(project, "words", stamp, *index)


def keep_mentions(project: Project, stamp: str, mentions: Mentions) -> None:
    _keep(project, "mentions", stamp, mentions.found, *mentions.clauses)


class Kept:
    """Gives what is kept, or None if it is missing or out of date. It reads the file only when the stamp changes."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._loaded: dict[str, tuple[str, list[NDArray[Any]]]] = {}

    def words(self) -> WordIndex | None:
        arrays = self._load("words", words_stamp(self._project))
        return WordIndex(*arrays) if arrays else None

    def mentions(self, topics: Sequence[Topic], version: Version | None) -> Mentions | None:
        arrays = self._load("mentions", mentions_stamp(self._project, topics, version))
        return Mentions(arrays[0], Predictions(*arrays[1:])) if arrays else None

    def _load(self, name: str, stamp: str) -> list[NDArray[Any]] | None:
        with _storing:
            if name not in self._loaded or self._loaded[name][0] != stamp:
                if not is_kept(self._project, name, stamp):
                    return None
                parts = takewhile(bool, (self._project.derived(f"{name} {part}") or b"" for part in count()))
                with np.load(io.BytesIO(b"".join(parts)), allow_pickle=False) as stored:
                    self._loaded[name] = stamp, [stored[key] for key in stored.files]
            return self._loaded[name][1]


def is_kept(project: Project, name: str, stamp: str) -> bool:
    return project.derived(f"{name} stamp") == stamp.encode()


def _keep(project: Project, name: str, stamp: str, *arrays: NDArray[Any]) -> None:
    packed = io.BytesIO()
    np.savez(packed, *arrays)
    packed.seek(0)
    with _storing:
        # The stamp goes first and comes back last, so that a crash between leaves nothing that passes for current.
        project.keep_derived(f"{name} stamp", None)
        for part in count():
            content = packed.read(_PART_BYTES)
            if not content and not project.derived(f"{name} {part}"):
                break
            project.keep_derived(f"{name} {part}", content or None)
        project.keep_derived(f"{name} stamp", stamp.encode())
