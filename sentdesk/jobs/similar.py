"""More like this: rows in order of how near the model's vector for them is to one row's."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from sentdesk.jobs.classify import model_folder
from sentdesk.jobs.pipeline import CHUNK_ROWS
from sentdesk.jobs.progress import Job, Progress
from sentdesk.jobs.workers import Workers
from sentdesk.messages import Message, UserError
from sentdesk.models import tasks
from sentdesk.models.card import read_card
from sentdesk.models.settings import reader_of
from sentdesk.predictions import Status
from sentdesk.project import Ids, Project


def similar(project: Project, workers: Workers, row_id: int) -> Job[Ids]:
    """The row itself, then every other row with text, the most alike first."""
    folder = model_folder(project)
    if folder is None:
        raise UserError("This project has no model yet. Label some rows and train one first.")
    ids = project.all_ids()[~np.isin(project.predictions().status, (Status.NO_TEXT, Status.FAILED))]
    reader, example = reader_of(read_card(folder)), project.texts([row_id])[0]

    def calls() -> Iterator[tuple[Any, ...]]:
        for start in range(0, len(ids), CHUNK_ROWS):
            texts = project.texts(ids[start : start + CHUNK_ROWS])
            yield folder, example, workers.codes.get(workers.codes.key(reader, texts)) or texts

    cosines, done = np.zeros(len(ids), np.float32), 0
    for found in workers.map(tasks.likeness, calls()):
        cosines[done : done + len(found)] = found
        done += len(found)
        yield Progress(Message("Finding similar rows"), done, len(ids))
    cosines[ids == row_id] = 2
    ranked: Ids = ids[np.argsort(-cosines, kind="stable")]
    return ranked
