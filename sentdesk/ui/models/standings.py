"""Every version, scored on the same spot-check rows. A spot check that is done later judges earlier retrainings too."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentdesk.insights.intervals import Estimate, wilson
from sentdesk.insights.spot_check import SpotCheck, fair_sample, learnt_by, spot_check
from sentdesk.jobs.classify import version_folder
from sentdesk.jobs.comparison import FEWEST_SPOT_ROWS, Comparison, Scores, flips, judge
from sentdesk.jobs.lessons import label_places
from sentdesk.jobs.workers import Workers
from sentdesk.predictions import Predictions
from sentdesk.project import PENDING, Ids, Project, Version
from sentdesk.ui.models.names import FEWEST_TO_SHOW, labels_learnt

_MOST_LEFT_OUT = 0.2  # of the sample, for one version's sake


class Point(NamedTuple):
    version: Version
    labels: int
    accuracy: Estimate
    wrong: Ids


class Measured(NamedTuple):
    """The spot check's estimates, and the model that they are of."""

    spot: SpotCheck | None = None  # None while it has too few rows
    version: Version | None = None

    @property
    def accuracy(self) -> Estimate | None:
        return self.spot.accuracy if self.spot else None


@dataclass(frozen=True)
class Standings:
    measured: Measured
    labels: list[str]
    ids: Ids  # the spot check's rows, less those that a version learnt from before they were drawn
    truth: NDArray[np.int64]
    said: dict[int, NDArray[np.int64]]  # by version, of those that have these labels and can be measured

    def point(self, version: Version) -> Point | None:
        if version.id not in self.said:
            return None
        right = self.said[version.id] == self.truth
        return Point(version, labels_learnt(version), wilson(int(right.sum()), len(right)), self.ids[~right])

    def curve(self, versions: list[Version], selected: Version) -> list[Point]:
        """The selected version's base model and all that was retrained from it, by the labels given."""
        family = [version for version in versions if _root(version) == _root(selected)]
        return sorted(filter(None, map(self.point, family)), key=lambda point: point.labels)

    def judge_again(self, version: Version, stored: Comparison) -> Comparison:
        """Against the version before it: on today's spot check if that is large enough, else as it was judged."""
        old = version.details.get("old", 0)
        if len(self.ids) < FEWEST_SPOT_ROWS or not {version.id, old} - {0} <= self.said.keys():
            return stored
        before, after = self.said.get(old), self.said[version.id]
        fixed, broken = ([], []) if before is None else flips(self.ids, self.truth, before, after)
        verdict = judge(len(self.ids), len(fixed), len(broken), stored.sure_rows, len(stored.sure_flipped))
        return replace(
            stored,
            verdict=verdict if old else "first",
            labels=self.labels,
            basis="spot check",
            rows=len(self.ids),
            old=None if before is None else Scores.of(self.truth, before, len(self.labels)),
            new=Scores.of(self.truth, after, len(self.labels)),
            fixed=fixed,
            broken=broken,
        )


def _root(version: Version) -> int:
    return int(version.details.get("base", version.id))


class Scorer:
    """Keeps each version's predictions for the sample, so that a new label costs only arithmetic."""

    def __init__(self, project: Project, workers: Workers) -> None:
        self._project, self._workers = project, workers
        self._learnt: dict[int, NDArray[np.uint64]] = {}
        self._predictions: dict[int, Predictions] = {}
        self._sample = (0, 0)  # the size and the revision of the rows that `_predictions` are of

    def measure(self) -> Measured:
        project = self._project
        spot, version = spot_check(project), project.active_version
        if spot is None or spot.rows < FEWEST_TO_SHOW:
            return Measured(None, version)
        if (project.predictions(spot.ids).status == PENDING).any():
            spot = replace(spot, accuracy=None)
        return Measured(spot, version)

    def standings(self) -> Standings:
        project = self._project
        measured, labels, versions = self.measure(), project.labels, project.versions()
        fair = fair_sample(project)
        if len(fair) < FEWEST_TO_SHOW:
            return Standings(measured, labels, np.zeros(0, np.int64), np.zeros(0, np.int64), {})
        drawn = project.spot_check()
        digests, truth = project.text_digests(drawn), project.checked_labels(drawn).astype(np.int64)
        if self._sample != (sample := (len(drawn), project.rows_revision)):
            self._sample, self._predictions = sample, {}
        keep, said = np.isin(drawn, fair) & (truth >= 0), {}
        for version in versions:
            learnt = np.isin(digests, self._learnt_by(version))
            if len(set(label_places(project, version)) - {-1}) > 1 and learnt.mean() <= _MOST_LEFT_OUT:
                said[version.id] = project.choose(version, self._predict(version, drawn))[0].astype(np.int64)
                keep &= ~learnt & (said[version.id] >= 0)
        said = {number: choices[keep] for number, choices in said.items() if keep.sum() >= FEWEST_TO_SHOW}
        return Standings(measured, labels, drawn[keep], truth[keep], said)

    def _learnt_by(self, version: Version) -> NDArray[np.uint64]:
        if version.id not in self._learnt:
            self._learnt[version.id] = learnt_by(self._project, version)
        return self._learnt[version.id]

    def _predict(self, version: Version, drawn: Ids) -> Predictions:
        if version.id not in self._predictions:
            found = self._project.predictions(drawn, version.id)
            if (found.status == PENDING).any():
                [found] = self._workers.predict(version_folder(self._project, version), [self._project.texts(drawn)])
            self._predictions[version.id] = found
        return self._predictions[version.id]
