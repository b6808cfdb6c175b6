"""Copying a file's rows into a project, in steps that outlast a crash."""

import hashlib
from collections import Counter
from contextlib import closing
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from sentdesk.cells import Roles, text_reader
from sentdesk.jobs.progress import Job, Progress
from sentdesk.messages import Message, UserError
from sentdesk.project import Project
from sentdesk.project.library import delete_project, new_project_path
from sentdesk.project.rows import text_digests
from sentdesk.tables import Table, guess_table
from sentdesk.tables.delimited import unreadable

STEP = 250  # rows between progress reports, which is where a job gives way to the window
_MAX_TYPED_LABELS = 200


class Survey(NamedTuple):
    rows: int
    without_text: int
    repeated: int  # rows whose text is an earlier row's
    labels: Counter[str]  # as typed
    notices: list[Message]


def progress_through(table: Table, stage: Message, rows: int) -> Progress:
    return Progress.estimated(stage, rows, table.done)


def survey(table: Table) -> Job[Survey]:
    """Reads the file through for the preview, which also meets any line that cannot be read."""
    table = table.with_roles(table.roles)  # a pass of its own
    text_of, count = text_reader(table.roles.text), 0
    digests, labels = [np.zeros(0, np.uint64)], Counter[str]()
    with closing(table.rows()) as rows:
        while chunk := list(islice(rows, STEP)):
            count += len(chunk)
            digests.append(text_digests(map(text_of, chunk)))
            if len(labels) <= _MAX_TYPED_LABELS:
                labels.update(typed for typed in table.typed_labels(chunk) if typed.strip())
            yield progress_through(table, Message("Reading"), count)
    ordered = np.sort(np.concatenate(digests))
    with_text = ordered[ordered > 0]
    return Survey(count, count - len(with_text), int((with_text[1:] == with_text[:-1]).sum()), labels, table.notices)


def fingerprint(path: Path) -> str:
    """The same for the same content, under any name."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise unreadable(path, error) from error


def source_entry(table: Table) -> dict[str, Any]:
    return {"path": str(table.path.absolute()), "sheet": table.source.sheet, "fingerprint": fingerprint(table.path)}


def start_import(table: Table, path: Path | None = None) -> Project:
    """A project with no rows yet, which knows how to read them. Without `path` it goes in the user's data folder."""
    roles = table.roles
    reading = {
        "encoding": table.source.encoding,
        "separator": table.source.separator,
        "header_line": table.header_line,
        "roles": asdict(roles),
        "labels": table.label_map.labels,
        "label_map": table.label_map.given,
    }
    if roles.label is not None and roles.label >= len(table.columns):
        roles = replace(roles, label=None)  # an export's own columns are not kept as cells
    settings = {"sources": [source_entry(table)], "importing": reading, "label_map": table.label_map.given}
    return Project.create(path or new_project_path(table.path.stem), table.columns, roles, settings)


def is_unfinished(project: Project) -> bool:
    return project.setting("importing") is not None


def import_rows(project: Project, table: Table | None = None) -> Job[list[Message]]:
    """Adds the rows that the project still lacks, and returns the notices. Without `table` it opens the file again."""
    if not is_unfinished(project):
        return []
    table = table or _reopen(project)
    read = 0
    with closing(table.batches(STEP)) as batches:
        for batch in batches:
            known = max(project.row_count - read, 0)
            project.append_rows(batch.cells[known:], batch.labels[known:], batch.notes[known:], batch.texts[known:])
            read += len(batch.cells)
            yield progress_through(table, Message("Importing"), read)
    project.set_setting("importing", None)
    return table.notices


def import_table(table: Table, path: Path | None = None) -> Job[Project]:
    """The whole import. If it fails or is cancelled, no project is left."""
    project = start_import(table, path)
    try:
        yield from import_rows(project, table)
    except BaseException:
        project.close()
        delete_project(project.path)
        raise
    return project


def _reopen(project: Project) -> Table:
    source, reading = project.setting("sources")[0], project.setting("importing")
    path = Path(source["path"])
    if not path.is_file() or fingerprint(path) != source["fingerprint"]:
        raise UserError(
            "Only {rows:,} rows of {name} were imported, and it has since been moved or changed. "
            "Use Add file to bring in the rest.",
            rows=project.row_count,
            name=path.name,
        )
    table = guess_table(path, source["sheet"], reading["encoding"], reading["separator"], reading["header_line"])
    return table.with_roles(Roles.from_json(reading["roles"])).with_labels(reading["labels"], reading["label_map"])
