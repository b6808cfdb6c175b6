"""What a project has to teach, and running the training in the workers."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sentdesk.jobs.classify import version_folder
from sentdesk.jobs.progress import Job
from sentdesk.jobs.workers import Workers
from sentdesk.messages import Message, UserError
from sentdesk.models import tasks
from sentdesk.models.card import find_model, read_card
from sentdesk.models.lesson import MOST_LABELLED, MOST_UNLABELLED, Lesson
from sentdesk.predictions import Predictions
from sentdesk.project import Ids, Project, Version
from sentdesk.project.edits import NO_IDS
from sentdesk.text.language import main_language

MOST_LABELS = 9
_PROBE_ROWS = 1000


class Plan(NamedTuple):
    lesson: Lesson
    base: Path | None
    base_version: Version | None
    ids: Ids  # the row of each of the lesson's texts
    probes: Ids  # unlabelled rows whose text is nowhere in the lesson


class Run(NamedTuple):
    lesson: Lesson
    probes: Sequence[str]
    target: Path | None = None


def base_version(project: Project) -> Version | None:
    """Retraining starts from the model that the analyst chose, never from an earlier retraining."""
    version = project.active_version
    if version is None or "base" not in version.details:
        return version
    return project.version(version.details["base"]) if version.details["base"] else None


def label_places(project: Project, version: Version) -> list[int]:
    """Where each of a version's labels is among the project's, or -1."""
    return _places(project.label_names(version), project.labels)


def _places(names: Sequence[str], labels: Sequence[str]) -> list[int]:
    return [labels.index(name) if name in labels else -1 for name in names]


def plan(project: Project, base: Version | None = None, kept_out: Ids = NO_IDS, seed: int = 0, name: str = "") -> Plan:
    """A lesson from every label but those of `kept_out` rows and their repeats."""
    labels, ids = project.labels, project.all_ids()
    truth, random = project.checked_labels(ids), np.random.default_rng(seed)
    digests = project.text_digests(ids)
    usable = (digests > 0) & ~np.isin(digests, project.text_digests(kept_out))

    # One row for each text and label, so that a text labelled a thousand times over does not drown the rest.
    labelled = np.flatnonzero(usable & (truth >= 0))
    labelled = labelled[np.unique(digests[labelled] + truth[labelled].astype(np.uint64), return_index=True)[1]]
    labelled = random.permutation(labelled)
    confirms = project.predicted_labels(ids[labelled]) == truth[labelled]
    labelled = np.sort(labelled[np.argsort(confirms, kind="stable")][:MOST_LABELLED])

    others = np.flatnonzero(usable & ~np.isin(digests, digests[truth >= 0]))
    others = random.permutation(others[np.unique(digests[others], return_index=True)[1]])
    probes, unlabelled = np.split(others, [min(_PROBE_ROWS, len(others) // 4)])

    texts, unlabelled_texts = project.texts(ids[labelled]), project.texts(ids[unlabelled[:MOST_UNLABELLED]])
    language = main_language([*texts[:250], *unlabelled_texts])
    inherits = label_places(project, base) if base else []
    if base and len({place for place in inherits if place >= 0}) > 1:
        folder: Path | None = version_folder(project, base)
    else:
        _check_own_labels(labels, truth[labelled].tolist())
        # Of the bundled encoders, only the Japanese one knows enough words to help with other labels.
        base, folder = None, find_model("ja-sentiment") if language == "ja" else None
        inherits = _places(read_card(folder).labels, labels) if folder else []
    if not texts:
        raise UserError("There is nothing to learn from yet. Label some rows outside the spot check, then retrain.")
    name = name or (base.name if base else "own-labels")
    lesson = Lesson(name, labels, texts, truth[labelled].tolist(), unlabelled_texts, inherits, language, seed)
    return Plan(lesson, folder, base, ids[labelled], ids[probes])


def _check_own_labels(labels: Sequence[str], truth: Sequence[int]) -> None:
    if len(labels) > MOST_LABELS:
        raise UserError(
            "There are {count} different labels, and a model takes at most {limit}. Merge some, or check the column.",
            count=len(labels),
            limit=MOST_LABELS,
        )
    if len(set(truth)) < 2:
        raise UserError("A new model needs examples of at least two labels. Label some more rows, then train.")


def learn(workers: Workers, base: Path | None, runs: Sequence[Run], stage: Message) -> Job[list[Predictions]]:
    """Trains a model for each run, side by side, and returns what each says of its probes."""
    # A small lesson is over before a GPU has started, and the CPU gives the same model every time.
    device = workers.device() if len(runs[0].lesson.texts) >= 2000 else "cpu"
    if device != "cpu":
        try:
            on_gpu = [workers.submit(tasks.learn, base, lesson, device, *rest, on_gpu=True) for lesson, *rest in runs]
            return (yield from workers.follow(on_gpu, stage))
        except (RuntimeError, UserError):
            workers.give_way()
    running = [workers.submit(tasks.learn, base, lesson, "cpu", *rest) for lesson, *rest in runs]
    return (yield from workers.follow(running, stage))
