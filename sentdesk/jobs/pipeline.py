"""Chunks of texts through the workers: each tokenises and scores, or all tokenise while one feeds a GPU."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from sentdesk.jobs.code_cache import CodeCache
from sentdesk.jobs.processes import Task, WorkerDiedError, keeps_stopping
from sentdesk.jobs.repeats import Repeats
from sentdesk.models import tasks
from sentdesk.models.card import read_card
from sentdesk.models.readers import Encoded, Reader
from sentdesk.models.settings import reader_of
from sentdesk.predictions import Predictions, Status

if TYPE_CHECKING:
    from sentdesk.jobs.workers import Workers

CHUNK_ROWS = 1000
_GPU_CHUNKS = 16  # tokenised chunks that the GPU takes at once


class _Chunk:
    def __init__(self, texts: Sequence[str], repeats: Repeats) -> None:
        self.repeats = repeats
        self.slots, self.fresh = repeats.sort_out(texts)
        self.key = b""


class Pipeline:
    def __init__(self, workers: "Workers", folder: Path, remember: bool) -> None:
        card = read_card(folder)
        self._workers, self._folder, self._remember = workers, folder, remember
        self._reader: Reader = reader_of(card)
        self._labels = len(card.labels)

    def run(self, chunks: Iterable[Sequence[str]]) -> Iterator[Predictions]:
        device = self._workers.device()
        started = self._workers.ahead(self._start(chunks, device))
        with closing(started):
            results = self._on_cpu(started) if device == "cpu" else self._on_gpu(started)
            for chunk, fresh in results:
                chunk.repeats.fill(fresh)
                yield chunk.repeats.take(chunk.slots)

    def _start(self, chunks: Iterable[Sequence[str]], device: str) -> Iterator[tuple[_Chunk, Task]]:
        repeats = Repeats(self._labels)
        for texts in chunks:
            repeats = Repeats(self._labels) if repeats.is_full else repeats
            chunk, known = _Chunk(texts, repeats), None
            if self._remember:
                chunk.key = CodeCache.key(self._reader, chunk.fresh)
                known = self._workers.codes.get(chunk.key)
            if device == "cpu":
                keep = self._remember and not known
                yield chunk, self._workers.submit(tasks.score, self._folder, device, known or chunk.fresh, keep)
            else:
                yield chunk, self._workers.submit(tasks.encode, self._reader, known or chunk.fresh)

    def _on_cpu(self, started: Iterable[tuple[_Chunk, Task]]) -> Iterator[tuple[_Chunk, Predictions]]:
        for chunk, task in started:
            if isinstance(task.exception(), WorkerDiedError):
                yield chunk, self._around_the_fault(chunk.fresh)
                continue
            scored = task.result()
            if scored.encoded:
                self._workers.codes.put(chunk.key, scored.encoded)
            yield chunk, scored.predictions

    def _on_gpu(self, started: Iterable[tuple[_Chunk, Task]]) -> Iterator[tuple[_Chunk, Predictions]]:
        group: list[tuple[_Chunk, Encoded]] = []
        for number, (chunk, task) in enumerate(started):
            if isinstance(task.exception(), WorkerDiedError):
                yield from self._feed(group)
                yield chunk, self._around_the_fault(chunk.fresh)
                continue
            group.append((chunk, task.result()))
            if self._remember and not self._workers.codes.get(chunk.key):
                self._workers.codes.put(chunk.key, task.result())
            if number % _GPU_CHUNKS == 0:  # the first goes alone: it holds the rows on screen
                yield from self._feed(group)
        yield from self._feed(group)

    def _feed(self, group: list[tuple[_Chunk, Encoded]]) -> Iterator[tuple[_Chunk, Predictions]]:
        if not group:
            return
        workers, encoded = self._workers, Encoded.joined([encoded for _, encoded in group])
        task = workers.submit(tasks.score, self._folder, workers.device(), encoded, False, on_gpu=True)
        if isinstance(task.exception(), WorkerDiedError):
            workers.give_way()
            task = workers.submit(tasks.score, self._folder, "cpu", encoded, False, on_gpu=True)
        scored = task.result()
        if scored.device == "cpu":
            workers.give_way()
        start = 0
        for chunk, _ in group:
            yield chunk, scored.predictions.take(slice(start, start + len(chunk.fresh)))
            start += len(chunk.fresh)
        group.clear()

    def _around_the_fault(self, texts: Sequence[str]) -> Predictions:
        """Predictions for texts on which a process died. One that kills a process by itself is marked as failed."""
        if self._try(["test"]) is None and self._try(["test"]) is None:
            raise keeps_stopping()
        step = max(1, len(texts) // 32)
        parts = [self._no_labels(0)]
        for piece in (texts[start : start + step] for start in range(0, len(texts), step)):
            found = self._try(piece)
            parts.append(found or (self._around_the_fault(piece) if step > 1 else self._no_labels(1)))
        return Predictions(*map(np.concatenate, zip(*parts, strict=True)))

    def _try(self, texts: Sequence[str]) -> Predictions | None:
        task = self._workers.submit(tasks.score, self._folder, "cpu", texts, False)
        return None if isinstance(task.exception(), WorkerDiedError) else task.result().predictions

    def _no_labels(self, rows: int) -> Predictions:
        return Predictions(np.zeros((rows, self._labels), np.float32), np.full(rows, Status.FAILED, np.uint8))
