"""One-click retraining: a new version, compared with the old one, and switched on unless it is worse."""

import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentdesk.insights.spot_check import TRAINED_ON, fair_sample, learnt_by
from sentdesk.jobs import lessons
from sentdesk.jobs.classify import version_folder
from sentdesk.jobs.comparison import FEWEST_SPOT_ROWS, SURE, Comparison, Scores, flips, judge
from sentdesk.jobs.progress import Job, Progress
from sentdesk.jobs.workers import Workers
from sentdesk.messages import Message
from sentdesk.models.card import bundle_files
from sentdesk.project import Ids, Project, Version

_FEWEST_HELD_OUT = 10
_MOST_HELD_OUT = 2000


class Outcome(NamedTuple):
    version: Version
    comparison: Comparison


def comparison_of(version: Version) -> Comparison | None:
    stored = version.details.get("comparison")
    return Comparison.from_json(stored) if stored else None


def retrain(project: Project, workers: Workers, seed: int = 0, name: str = "") -> Job[Outcome]:
    """The caller classifies afterwards. No label of the analyst's is touched."""
    stage = Message("Retraining")
    yield Progress(stage)
    edit_count, old, labels = project.edit_count, project.active_version, project.labels
    plan = lessons.plan(project, lessons.base_version(project), project.spot_check(), seed, name)
    if old and len({place for place in lessons.label_places(project, old) if place >= 0}) < 2:
        old = None  # a model for other labels altogether
    seen = learnt_by(project, old)
    spot = _unseen(project, np.asarray(fair_sample(project), np.int64), seen)
    held = _held_out(project, plan.ids, seen) if len(spot) < FEWEST_SPOT_ROWS else np.zeros(0, np.int64)
    truth = {"spot": project.checked_labels(spot).astype(np.int64), "held": np.array(plan.lesson.truth)[held]}
    parts = {"spot": spot, "held": plan.ids[held], "probes": plan.probes}
    texts = {name: project.texts(ids) for name, ids in parts.items()}

    with tempfile.TemporaryDirectory(prefix="sentdesk-") as folder:
        runs = [lessons.Run(plan.lesson, texts["spot"] + texts["probes"], Path(folder))]
        if len(held):
            runs.append(lessons.Run(plan.lesson.without(set(held.tolist())), texts["held"]))
        results = yield from lessons.learn(workers, plan.base, runs, stage)
        files = bundle_files(Path(folder))
    said = [result.choices(labels, project.threshold) for result in results]
    new = {"spot": said[0][: len(spot)], "probes": said[0][len(spot) :], "held": said[-1]}
    yield Progress(stage, 100, 100, workers.take_notice())

    shown = "held" if len(held) else "spot"
    before: dict[str, NDArray[np.int64]] = {}
    sure = np.zeros(len(plan.probes), bool)
    if old:
        found = dict(zip(texts, workers.predict(version_folder(project, old), texts.values()), strict=True))
        before = {name: project.choose(old, result)[0].astype(np.int64) for name, result in found.items()}
        # A row that moves to a label which the old model never had is no sign of harm.
        sure = (project.choose(old, found["probes"])[1] >= SURE) & np.isin(
            new["probes"], lessons.label_places(project, old)
        )
    flipped = plan.probes[sure & (before.get("probes", new["probes"]) != new["probes"])].tolist()
    changes = {
        name: flips(parts[name], truth[name], before[name], new[name]) if old else ([], []) for name in ("spot", shown)
    }

    def scores(choices: dict[str, NDArray[np.int64]]) -> Scores | None:
        return Scores.of(truth[shown], choices[shown], len(labels)) if choices and len(parts[shown]) else None

    fixed, broken = map(len, changes["spot"])
    comparison = Comparison(
        judge(len(spot), fixed, broken, int(sure.sum()), len(flipped)) if old else "first",
        labels,
        len(plan.ids),
        "held out" if len(held) else "spot check" if len(spot) else "none",
        len(parts[shown]),
        scores(before),
        scores(new),
        *changes[shown],
        int(sure.sum()),
        flipped,
    )
    files[TRAINED_ON] = project.text_digests(plan.ids).astype("<u8").tobytes()
    base = plan.base_version
    details = {"base": base.id if base else 0, "old": old.id if old else 0, "comparison": comparison.to_json()}
    version = project.add_version(plan.lesson.name, labels, files=files, details=details, edit_count=edit_count)
    if comparison.accepted:
        project.activate(version.id)
    return Outcome(version, comparison)


def _unseen(project: Project, ids: Ids, seen: NDArray[np.uint64]) -> Ids:
    return ids[~np.isin(project.text_digests(ids), seen)]


def _held_out(project: Project, ids: Ids, seen: NDArray[np.uint64]) -> Ids:
    """Places among `ids` of about a fifth of the labels, new to the old model. A text's digest picks its side."""
    digests = project.text_digests(ids)
    fresh = np.unique(digests[~np.isin(digests, seen)])[: min(len(ids) // 5, _MOST_HELD_OUT)]
    return np.flatnonzero(np.isin(digests, fresh if len(fresh) >= _FEWEST_HELD_OUT else fresh[:0]))
