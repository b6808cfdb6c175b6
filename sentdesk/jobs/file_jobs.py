"""Classifying and scoring a file in one pass, with no project."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from sentdesk.jobs.pipeline import CHUNK_ROWS
from sentdesk.jobs.progress import Job, Progress
from sentdesk.jobs.workers import Workers
from sentdesk.messages import Message, UserError
from sentdesk.models import metrics
from sentdesk.models.card import read_card
from sentdesk.predictions import Predictions, Status
from sentdesk.tables import Batch, Table, exported
from sentdesk.tables.writing import ResultWriter

_STAGE = Message("Classifying")


def _predicted(batches: Iterator[Batch], folder: Path, workers: Workers) -> Iterator[tuple[Batch, Predictions]]:
    waiting: deque[Batch] = deque()

    def texts() -> Iterator[list[str]]:
        for batch in batches:
            waiting.append(batch)
            yield batch.texts

    for predictions in workers.predict(folder, texts()):
        yield waiting.popleft(), predictions


def no_labelled_rows(table: Table) -> UserError:
    return UserError("No row of {name} has both a text and a label. Check the columns.", name=table.path.name)


def classify_file(table: Table, folder: Path, target: Path, workers: Workers) -> Job[list[Message]]:
    """Returns what the user should know of the result."""
    card, statuses = read_card(folder), np.zeros(len(Status), np.int64)
    with ResultWriter(
        target, table.columns, card.labels, card.name, [table.path], notes=exported.NOTE in table.header
    ) as writer:
        for batch, predictions in _predicted(table.batches(CHUNK_ROWS), folder, workers):
            writer.write(batch.cells, batch.labels, predictions, batch.notes)
            statuses += np.bincount(predictions.status, minlength=len(Status))
            yield Progress.estimated(_STAGE, writer.row_count, batch.done, workers.take_notice())
    notices = [*table.notices, *writer.notices]
    if count := int(statuses[Status.UNREADABLE]):
        notices.append(Message("Rows that the model cannot read, and is not sure of: {count:,}.", count=count))
    if count := int(statuses[Status.FAILED]):
        notices.append(Message("Rows that could not be classified, and have no label: {count:,}.", count=count))
    return [*notices, Message("Rows written to {name}: {count:,}.", name=target.name, count=writer.row_count)]


def evaluate_file(table: Table, folder: Path, workers: Workers) -> Job[dict[str, float | None]]:
    """Scores on the rows that have both a label and a text."""
    labels, rows = read_card(folder).labels, 0
    truth: list[int] = []
    probabilities = []
    for batch, predictions in _predicted(table.batches(CHUNK_ROWS), folder, workers):
        answered = predictions.choices(labels) >= 0
        scored = [row for row, label in enumerate(batch.labels) if label and answered[row]]
        truth += [labels.index(str(batch.labels[row])) for row in scored]
        probabilities.append(predictions.probabilities[scored])
        rows += len(batch.texts)
        yield Progress.estimated(_STAGE, rows, batch.done, workers.take_notice())
    if not truth:
        raise no_labelled_rows(table)
    return metrics.summary(np.array(truth), np.concatenate(probabilities), labels)
