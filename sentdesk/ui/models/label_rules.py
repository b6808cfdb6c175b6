"""Which names a label may have, and reading labels from a column."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from sentdesk.cells import shown
from sentdesk.jobs.lessons import MOST_LABELS
from sentdesk.messages import UserError
from sentdesk.project import Ids, Project
from sentdesk.tables.spellings import LabelMap, spelling, usual_label
from sentdesk.ui.i18n import label_name
from sentdesk.ui.wording import column_name

LONGEST_NAME = 40


def same_label(typed: str, labels: Iterable[str]) -> str | None:
    """The label that this would be mistaken for, as it is stored or as the window shows it."""
    return next((label for label in labels if spelling(typed) in (spelling(label), spelling(label_name(label)))), None)


def new_name(typed: str, others: Iterable[str]) -> str:
    name = " ".join(typed.split())
    if not spelling(name):
        raise UserError("A label needs a name.")
    # Typed as the window shows it, a bundled label is that label, with its colour and its part in the charts.
    usual = usual_label(name, plain_only=True)
    name = (usual and same_label(name, [usual])) or name
    if taken := same_label(name, others):
        raise UserError("There is already a label {name}. Choose another name.", name=label_name(taken))
    return name


def labels_in_use(project: Project) -> list[str]:
    """Those that the analyst has given to some row."""
    labels = project.labels
    return [labels[place] for place in np.unique(project.checked_labels()).tolist() if place >= 0]


def check_count(names: Sequence[str], kept: Sequence[str]) -> None:
    if len(names) < 2:
        raise UserError("Name at least two labels.")
    if len(names) > MOST_LABELS:
        raise UserError("There can be at most {limit} labels, one for each number key.", limit=MOST_LABELS)
    if len({*names, *kept}) > MOST_LABELS:
        raise UserError(
            "With the labels that your rows already have, that is more than {limit}. Merge those first, or name fewer.",
            limit=MOST_LABELS,
        )


class ColumnLabels(NamedTuple):
    names: list[str]
    ids: Ids
    labels: list[str]  # one for each id


def read_column(project: Project, column: int, kept: Sequence[str]) -> ColumnLabels:
    """A column's values as labels. Spellings that differ in case, width or spacing are one label."""
    label_of = LabelMap(None, {})
    for label in kept:
        label_of.knows(label)  # a label's first spelling is the one that stays
    labels: list[str | None] = []
    names: dict[str, None] = {}
    for chunk in project.column_chunks(column):
        found = [label_of[shown(cell)] for cell in chunk]
        labels += found
        names |= dict.fromkeys(filter(None, found))
        if len(names) > MOST_LABELS or any(len(name) > LONGEST_NAME for name in names):
            break
    else:
        if len(names) > 1:
            ids = np.flatnonzero([label is not None for label in labels]) + 1
            return ColumnLabels(sorted(names), ids, list(filter(None, labels)))
    raise UserError(
        "{column} does not hold labels: it needs 2 to {limit} different short values. Choose another column.",
        column=column_name(project, column),
        limit=MOST_LABELS,
    )
