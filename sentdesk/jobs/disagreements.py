"""Another person's labels against the analyst's. Where they differ, the analyst's stand until they settle it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sentdesk.project import Project


class Agreement(NamedTuple):
    taken: int  # rows that only the file had a label for
    compared: int  # rows that both had one for
    differing: int
    kappa: float | None


class Disagreement(NamedTuple):
    id: int
    mine: str | None
    theirs: str
    source: str


def cohens_kappa(first: Sequence[str], second: Sequence[str]) -> float | None:
    """None where it is undefined: no rows, or both gave one and the same label throughout."""
    count, theirs = len(first), Counter(second)
    by_chance = sum(mine * theirs[label] for label, mine in Counter(first).items())
    agreed = sum(a == b for a, b in zip(first, second, strict=True))
    return None if by_chance == count**2 else (agreed * count - by_chance) / (count**2 - by_chance)


def compare_labels(project: Project, theirs: Mapping[int, str], source: str) -> Agreement:
    """Unchecked rows take their label, as one undo step; the rest are compared, and differences kept to settle."""
    with project.database.writing:
        mine = _analyst_labels(project, list(theirs))
        unchecked = [row for row, label in mine.items() if label is None]
        both = {row: label for row, label in mine.items() if label}
        differing = [[row, theirs[row], source] for row, label in both.items() if label != theirs[row]]
        kappa = cohens_kappa(list(both.values()), [theirs[row] for row in both])
        agreement = Agreement(len(unchecked), len(both), len(differing), kappa)
        earlier = [
            entry for entry in project.setting("disagreements", []) if entry[0] not in theirs or entry[2] != source
        ]
        project.set_setting("disagreements", earlier + differing)
        project.set_setting("agreement", agreement)
        project.set_each_label(unchecked, [theirs[row] for row in unchecked])
    return agreement


def last_agreement(project: Project) -> Agreement | None:
    stored = project.setting("agreement")
    return Agreement(*stored) if stored else None


def disagreements(project: Project) -> list[Disagreement]:
    """Those still open. Taking their label closes one only as long as the label stays, so undo opens it again."""
    stored, labels = project.setting("disagreements", []), project.labels
    mine = _analyst_labels(project, [row for row, _, _ in stored])
    current = {name: name if name in labels else project.label_named(name) for name in {entry[1] for entry in stored}}
    listed = (Disagreement(row, mine[row], current[theirs], source) for row, theirs, source in stored)
    return [entry for entry in listed if entry.mine != entry.theirs]


def take_theirs(project: Project, settled: Collection[Disagreement]) -> None:
    project.set_each_label([entry.id for entry in settled], [entry.theirs for entry in settled])


def keep_mine(project: Project, settled: Collection[Disagreement]) -> None:
    closed = {(entry.id, entry.source) for entry in settled}
    stored = project.setting("disagreements", [])
    project.set_setting("disagreements", [entry for entry in stored if (entry[0], entry[2]) not in closed])


def _analyst_labels(project: Project, ids: list[int]) -> dict[int, str | None]:
    names = [*project.labels, None]  # -1 finds the last
    return {row: names[index] for row, index in zip(ids, project.checked_labels(ids).tolist(), strict=True)}
