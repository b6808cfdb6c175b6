"""Adding a file to a project: a later download, or an export that a colleague relabelled."""

from contextlib import closing
from dataclasses import dataclass, field, replace

import numpy as np

from sentdesk.cells import Cell, column_titles, shown
from sentdesk.jobs.disagreements import Agreement, compare_labels
from sentdesk.jobs.importing import STEP, source_entry
from sentdesk.jobs.matching import match_rows
from sentdesk.jobs.progress import Job, Progress
from sentdesk.messages import Message, UserError
from sentdesk.project import Ids, Project
from sentdesk.tables import Batch, Table, limits
from sentdesk.tables.spellings import spelling


@dataclass
class Merged:
    by_key: bool
    added: int = 0
    unchanged: int = 0
    edited: int = 0  # the text changed: marked for a second look
    updated: int = 0  # only other cells changed
    agreement: Agreement | None = None  # if the file had labels for rows that the project had
    notices: list[Message] = field(default_factory=list)


def same_columns(project: Project, table: Table) -> dict[int, int]:
    """From the project's columns to the file's columns of the same name."""
    ours, theirs = column_titles(project.columns), column_titles(table.columns)
    shared: dict[int, int] = {}
    for simplify in (str, spelling):
        places = {simplify(title): at for at, title in enumerate(theirs) if at not in shared.values()}
        for column, title in enumerate(ours):
            if column not in shared and simplify(title) in places:
                shared[column] = places.pop(simplify(title))
    if not table.header_line and not shared and len(ours) == len(theirs):
        return {column: column for column in range(len(ours))}
    return shared


def as_project_reads(project: Project, table: Table) -> Table:
    """The table with the project's roles wherever it has the same columns, and with the project's labels."""
    shared: dict[int | None, int] = {**same_columns(project, table)}  # type: ignore[dict-item]
    ours, roles = project.roles, table.roles
    if all(column in shared for column in ours.text):
        roles = replace(
            roles,
            text=tuple(shared[column] for column in ours.text),
            stars=shared.get(ours.stars),
            date=shared.get(ours.date),
            key=shared.get(ours.key),
        )
    if not table.is_export and (ours.label in shared or roles.label in shared.values()):
        roles = replace(roles, label=shared.get(ours.label))
    return table.with_roles(roles).with_labels(project.labels or None, label_aliases(project))


def label_aliases(project: Project) -> dict[str, str | None]:
    """What the analyst has already said of spellings, and the names that labels had before they were renamed."""
    labels = project.labels
    earlier = {name: name for name in project.setting("label_names", []) if name not in labels}
    aliases = {
        typed: label and (label if label in labels else project.label_named(label))
        for typed, label in (earlier | project.setting("label_map", {})).items()
    }
    return {typed: label for typed, label in aliases.items() if not label or label in labels}


def merge(project: Project, table: Table) -> Job[Merged]:
    """`table` comes from `as_project_reads`. Merging a file again changes nothing, so one that was cancelled is
    finished by doing that."""
    shared = _map_columns(project, table)
    if table.roles.label is not None:  # a label that cannot be read is met before anything changes
        for _ in table.batches(STEP):
            yield Progress(Message("Reading"))
    ids, by_key = yield from match_rows(project, table, shared)
    if project.row_count + (ids == 0).sum() > limits.MAX_ROWS:
        raise limits.too_many_rows(table.path)
    extra = [column for column in range(len(table.columns)) if column not in shared.values()]
    if len(project.columns) + len(extra) > limits.MAX_COLUMNS:
        raise limits.too_many_columns(table.path)

    source = source_entry(table)  # noted first, so that no export can overwrite it
    project.set_setting("sources", [*(s for s in project.setting("sources", []) if s != source), source])
    project.set_setting("importing", None)
    project.set_setting("label_map", project.setting("label_map", {}) | table.label_map.given)
    added = {len(project.columns) + at: column for at, column in enumerate(extra)}
    project.add_columns([table.columns[column] for column in extra])

    merger = _Merger(project, table, shared, added, Merged(by_key))
    done = 0
    with closing(table.batches(STEP)) as batches:
        for batch in batches:
            merger.take(batch, ids[done : done + len(batch.cells)])
            done += len(batch.cells)
            yield Progress(Message("Adding rows"), done, len(ids))
    if merger.labels:
        merger.result.agreement = compare_labels(project, merger.labels, table.path.name)
    merger.result.notices = table.notices
    return merger.result


class _Merger:
    def __init__(
        self, project: Project, table: Table, shared: dict[int, int], added: dict[int, int], result: Merged
    ) -> None:
        self.result = result
        self.labels: dict[int, str] = {}  # the file's, for rows that the project had
        self._project = project
        self._all = shared | added
        # An export has been through Excel, which rewrites numbers and dates: the project's cells are the true ones.
        self._refreshed = added if table.is_export else self._all
        self._label_column = next((ours for ours, theirs in shared.items() if theirs == table.roles.label), None)
        self._is_export = table.is_export

    def take(self, batch: Batch, ids: Ids) -> None:
        known = np.flatnonzero(ids).tolist()
        changed: dict[int, list[Cell]] = {}
        for at, row_id, old in zip(known, ids[known].tolist(), self._project.cells(ids[known]), strict=True):
            theirs = batch.cells[at]
            new = list(old)
            for column, source in self._refreshed.items():
                if shown(old[column]) != shown(theirs[source]):
                    new[column] = theirs[source]
            if new != old:
                changed[row_id] = new
            if (label := batch.labels[at]) and not self._is_settled(row_id, old, new):
                self.labels[row_id] = label
        edited = len(self._project.replace_rows(list(changed), list(changed.values())))
        self._project.import_notes({int(ids[at]): batch.notes[at] for at in known if batch.notes[at]})

        fresh, width = np.flatnonzero(ids == 0).tolist(), len(self._project.columns)
        sources = [self._all.get(column) for column in range(width)]
        rows = [["" if source is None else batch.cells[at][source] for source in sources] for at in fresh]
        self._project.append_rows(rows, [batch.labels[at] for at in fresh], [batch.notes[at] for at in fresh])
        self.result.added += len(fresh)
        self.result.edited += edited
        self.result.updated += len(changed) - edited
        self.result.unchanged += len(known) - len(changed)

    def _is_settled(self, row_id: int, old: list[Cell], new: list[Cell]) -> bool:
        """The label is the one that was imported before, and the analyst has had their say on it."""
        column = self._label_column
        same = column is not None and column == self._project.roles.label and old[column] == new[column]
        return same and not self._is_export and self._project.checked_labels([row_id])[0] >= 0


def _map_columns(project: Project, table: Table) -> dict[int, int]:
    """By name; a column that was renamed is found by its role."""
    shared, ours, theirs = same_columns(project, table), project.roles, table.roles
    if not all(column in shared for column in ours.text) and len(theirs.text) <= len(ours.text):
        texts = dict(zip(reversed(ours.text), reversed(theirs.text), strict=False))
        shared = {a: b for a, b in shared.items() if a not in texts and b not in texts.values()} | texts
    for a, b in ((ours.stars, theirs.stars), (ours.date, theirs.date), (ours.key, theirs.key)):
        if a is not None and b is not None and a not in shared and b not in shared.values():
            shared[a] = b
    if ours.text[-1] not in shared:
        raise UserError(
            "{name} has no column {column}. Choose one text column to stand for it.",
            name=table.path.name,
            column=column_titles(project.columns)[ours.text[-1]],
        )
    return dict(sorted(shared.items()))
