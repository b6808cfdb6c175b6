"""Writing a project's rows back out, in the source's order, with their labels."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sentdesk.cells import Cell
from sentdesk.jobs.classify import classify, model_folder
from sentdesk.jobs.importing import STEP, is_unfinished
from sentdesk.jobs.progress import Job, Progress
from sentdesk.jobs.workers import Workers
from sentdesk.messages import Message
from sentdesk.project import PENDING, AnyIds, Project
from sentdesk.tables.writing import Marks, Results, ResultWriter

COLOURED_STEP = 50  # the window's own highlights wait behind each step


class Exported(NamedTuple):
    path: Path
    rows: int
    notices: list[Message]


def export(
    project: Project,
    target: Path,
    ids: AnyIds | None = None,
    workers: Workers | None = None,
    colour_words: bool = False,
) -> Job[Exported]:
    """With `workers`, rows that the model has not seen yet are classified first."""
    ordered = project.all_ids() if ids is None else np.sort(np.asarray(ids, np.int64))
    version, labels, known, notes = (
        project.active_version,
        project.labels,
        project.predictable_labels(),
        project.notes(),
    )
    colouring = workers if colour_words and target.suffix.lower() == ".xlsx" else None
    step = COLOURED_STEP if colouring else max(1, min(STEP, 100_000 // len(project.columns)))
    name = version.name if version else ""
    with ResultWriter(
        target, project.columns, known, name, project.sources, notes=bool(notes), all_labels=labels
    ) as writer:
        if workers and _waiting(project, ordered):
            yield from classify(project, workers)
        # Taken at one moment, so that the file is of one model and one label set whatever is edited meanwhile.
        with project.database.writing:
            names = np.array([*project.labels, None], object)  # -1 finds the last
            analyst, predicted = project.checked_labels(ordered), project.predicted_labels(ordered)
            confidence, waiting = project.confidences(ordered), _waiting(project, ordered)
            probabilities = project.label_probabilities(ordered, known)
        for start in range(0, len(ordered), step):
            yield Progress(Message("Exporting"), start, len(ordered))
            part = slice(start, start + step)
            cells = project.cells(ordered[part])
            results = Results(
                names[analyst[part]].tolist(),
                names[predicted[part]].tolist(),
                confidence[part],
                probabilities[part],
                [notes.get(row, "") for row in ordered[part].tolist()],
                _dictionary_words(project, colouring, cells) if colouring else (),
            )
            writer.write_results(cells, results)
        yield Progress(Message("Saving"))
    notices = list(writer.notices)
    if waiting:
        notices.append(Message("Rows that were not classified yet have no prediction: {count:,}.", count=waiting))
    if is_unfinished(project):
        notices.append(Message("The import has not finished, so the last rows of the file are not in this export."))
    return Exported(target, writer.row_count, notices)


def _waiting(project: Project, ids: AnyIds) -> int:
    return int((project.predictions(ids).status == PENDING).sum()) if project.active_version else 0


def _dictionary_words(project: Project, workers: Workers, rows: Sequence[Sequence[Cell]]) -> list[Marks]:
    texts = {
        (at, column): cell
        for at, row in enumerate(rows)
        for column in project.roles.text
        if isinstance(cell := row[column], str) and cell.strip()
    }
    explained = workers.explain(model_folder(project), list(texts.values()), project.dictionary()).result()
    matches = {place: explanation.matches for place, explanation in zip(texts, explained, strict=True)}
    return [{column: matches.get((at, column), ()) for column in project.roles.text} for at in range(len(rows))]
