"""What the analyst's labels on a random sample say of the whole file."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sentdesk.insights.intervals import Estimate, Z, wilson
from sentdesk.project import Project, Version

TRAINED_ON = "trained-on.bin"  # among a version's files: the digests of the texts that it learnt from
_MOST_SKIPPED = 0.1
_MOST_LEARNT = 0.2


@dataclass(frozen=True)
class SpotCheck:
    ids: NDArray[np.int64]  # the rows that the estimates rest on
    drawn: int  # the size of the sample
    accuracy: Estimate | None  # of the active model; None if it has not labelled those rows, or learnt from them
    shares: dict[str, Estimate]  # each label's true share of the rows with text
    seen_before: bool = False  # the model learnt from much of the sample before it was drawn

    @property
    def rows(self) -> int:
        return len(self.ids)


def fair_sample(project: Project) -> NDArray[np.int64]:
    """The labelled rows of the sample, as far as the analyst has worked through it in the order drawn.

    A row further on got its label for another reason, most often that the model was wrong, and would bias the rest.
    """
    drawn = project.spot_check()
    drawn = drawn[project.text_digests(drawn) != 0]
    labelled = project.checked_labels(drawn) >= 0
    kept_up = np.cumsum(~labelled) <= _MOST_SKIPPED * np.arange(1, len(drawn) + 1)
    reached = int(np.flatnonzero(labelled & kept_up).max(initial=-1)) + 1
    fair: NDArray[np.int64] = drawn[:reached][labelled[:reached]]
    return fair


def learnt_by(project: Project, version: Version | None) -> NDArray[np.uint64]:
    stored = project.version_file(version.id, TRAINED_ON) if version else None
    return np.frombuffer(stored or b"", "<u8")


def spot_check(project: Project) -> SpotCheck | None:
    """None until the sample's first row is labelled."""
    ids = fair_sample(project)
    if not len(ids):
        return None
    truth, guesses = project.checked_labels(ids), project.predicted_labels(ids)
    all_guesses = project.predicted_labels()[project.text_digests() != 0]
    # A row that the model learnt from would flatter it; and if many did, the others are no longer a random sample.
    learnt = np.isin(project.text_digests(ids), learnt_by(project, project.active_version))
    seen_before, judged = bool(learnt.mean() > _MOST_LEARNT), (guesses >= 0) & ~learnt
    right = int((truth == guesses)[judged].sum())
    accuracy = wilson(right, int(judged.sum())) if judged.any() and not seen_before else None
    helpful = project.predictable_labels() if not len(project.unclassified()) else []
    shares = {}
    for code, label in enumerate(project.labels):
        if len(ids) == len(all_guesses):
            shares[label] = Estimate(*[float(np.mean(truth == code))] * 3)
        elif label in helpful:
            shares[label] = corrected_share(float(np.mean(all_guesses == code)), guesses == code, truth == code)
        else:
            shares[label] = wilson(int((truth == code).sum()), len(ids))
    return SpotCheck(ids, len(project.spot_check()), accuracy, shares, seen_before)


def corrected_share(model_share: float, guessed: NDArray[np.bool_], true: NDArray[np.bool_]) -> Estimate:
    """The model's share of the whole file, less its error on the sample (the difference estimator).

    It is as unbiased as the sample's own share, and far steadier when the model is good. The interval is Bonett
    and Price's for paired proportions.
    """
    missed, extra, rows = int((true & ~guessed).sum()), int((guessed & ~true).sum()), len(true)
    up, down = (missed + 1) / (rows + 2), (extra + 1) / (rows + 2)
    centre, reach = model_share + up - down, Z * math.sqrt((up + down - (up - down) ** 2) / (rows + 2))
    value = model_share + (missed - extra) / rows
    bounds = value, min(centre - reach, value), max(centre + reach, value)
    return Estimate(*(min(max(bound, 0.0), 1.0) for bound in bounds))
