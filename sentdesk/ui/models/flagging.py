"""What each threshold for `offensive` would flag, counted once so that the slider only looks it up."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentdesk.jobs.lessons import label_places
from sentdesk.predictions import OFFENSIVE
from sentdesk.project import Project

PERCENTS = 100
_ROWS_AT_ONCE = 50_000


class Flagging(NamedTuple):
    """Each array counts the rows that are at or above a threshold, by its percent. Place 0 counts them all."""

    rows: NDArray[np.int64]
    checked: NDArray[np.int64]
    offensive: NDArray[np.int64]  # checked, and labelled offensive

    def precision(self, percent: int) -> float | None:
        return float(self.offensive[percent] / self.checked[percent]) if self.checked[percent] else None

    def recall(self, percent: int) -> float | None:
        return float(self.offensive[percent] / self.offensive[0]) if self.offensive[0] else None


def offensive_place(project: Project) -> int | None:
    """Where `offensive` is among the project's labels, if the active model goes by a threshold."""
    version = project.active_version
    if version is None or len(version.labels) != 2 or OFFENSIVE not in version.labels:
        return None
    places = label_places(project, version)
    return places[version.labels.index(OFFENSIVE)] if len(set(places) - {-1}) == 2 else None


def flagging(project: Project) -> Flagging | None:
    place, ids = offensive_place(project), project.all_ids()
    if place is None:
        return None
    ids = ids[project.predicted_labels(ids) >= 0]
    # In parts, since the table waits to paint while the project hands out probabilities.
    parts = np.array_split(ids, len(ids) // _ROWS_AT_ONCE + 1)
    scores = np.concatenate([project.label_probabilities(part)[:, place] for part in parts])
    truth = project.checked_labels(ids)
    # In the probabilities' own precision, as the labels are chosen, so that a row on the line counts alike.
    thresholds = (np.arange(PERCENTS) / PERCENTS).astype(np.float32)

    def at_or_above(some: NDArray[np.float32]) -> NDArray[np.int64]:
        return len(some) - np.searchsorted(np.sort(some), thresholds)

    return Flagging(at_or_above(scores), at_or_above(scores[truth >= 0]), at_or_above(scores[truth == place]))
