"""Check my labels: those that a model trained without them disputes, and equal texts labelled differently."""

from typing import NamedTuple

import numpy as np

from sentdesk.jobs import lessons
from sentdesk.jobs.progress import Job, Progress
from sentdesk.jobs.workers import Workers
from sentdesk.messages import Message, UserError
from sentdesk.project import Ids, Project

_FOLDS = 4
_CONFIDENT = 0.85


class Dispute(NamedTuple):
    id: int
    suggested: str
    confidence: float


class LabelCheck(NamedTuple):
    disputed: list[Dispute]  # the most confident first
    inconsistent: Ids  # equal texts stand together


def check_labels(project: Project, workers: Workers) -> Job[LabelCheck]:
    stage = Message("Checking your labels")
    yield Progress(stage)
    plan = lessons.plan(project, lessons.base_version(project))
    lesson, digests = plan.lesson, project.text_digests(plan.ids)
    distinct, groups = np.unique(digests, return_inverse=True)
    if len(distinct) < 2 * _FOLDS:
        raise UserError("There are too few labels to check. Label at least {count} different texts.", count=2 * _FOLDS)
    folds = [np.flatnonzero(groups % _FOLDS == fold).tolist() for fold in range(_FOLDS)]
    runs = [lessons.Run(lesson.without(set(fold)), [lesson.texts[place] for place in fold]) for fold in folds]
    results = yield from lessons.learn(workers, plan.base, runs, stage)
    disputed = [
        Dispute(int(plan.ids[place]), lesson.labels[row.argmax()], float(row.max()))
        for fold, result in zip(folds, results, strict=True)
        for place, row in zip(fold, result.probabilities, strict=True)
        if row.argmax() != lesson.truth[place] and row.max() >= _CONFIDENT
    ]
    return LabelCheck(sorted(disputed, key=lambda dispute: -dispute.confidence), inconsistent(project))


def inconsistent(project: Project) -> Ids:
    ids, _ = project.analyst_labels()
    ids = ids[np.argsort(project.text_digests(ids), kind="stable")]
    digests, labels = project.text_digests(ids), project.checked_labels(ids)
    differs = (digests[1:] == digests[:-1]) & (labels[1:] != labels[:-1])
    return ids[np.isin(digests, digests[1:][differs])]
