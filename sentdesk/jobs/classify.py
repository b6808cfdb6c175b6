"""Giving a project a model, and its rows that model's predictions."""

import atexit
import shutil
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sentdesk.jobs.pipeline import CHUNK_ROWS
from sentdesk.jobs.progress import Job, Progress
from sentdesk.jobs.workers import Workers
from sentdesk.messages import Message
from sentdesk.models.card import BUNDLED, FILES, bundle_files, find_model, read_card
from sentdesk.project import PENDING, Ids, Project, Version

_unpacking = threading.Lock()


def use_model(project: Project, model: str | Path) -> Version:
    """Switches on a bundled model, or a copy of a model's folder. It is also the base of later retraining."""
    folder = find_model(model)
    card = read_card(folder)
    if model in BUNDLED:
        known = next((version for version in project.versions() if version.bundled == model), None)
        version = known or project.add_version(card.name, card.labels, bundled=card.name)
    else:
        version = project.add_version(card.name, card.labels, files=bundle_files(folder))
    project.activate(version.id)
    return version


@cache
def _scratch_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="sentdesk-models-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def version_folder(project: Project, version: Version) -> Path:
    """A folder that workers can load the version from."""
    if version.bundled:
        return find_model(version.bundled)
    with _unpacking:
        folder = _scratch_folder() / f"{version.created:f}" / f"version {version.id:d}"
        if not (folder / FILES[-1]).exists():
            folder.mkdir(parents=True, exist_ok=True)
            files = project.version_files(version.id)
            for name in FILES:
                (folder / name).write_bytes(files.get(name, b""))
    return folder


def model_folder(project: Project) -> Path | None:
    version = project.active_version
    return version_folder(project, version) if version else None


def classify(project: Project, workers: Workers, visible: Callable[[], Sequence[int] | Ids] = tuple) -> Job[int]:
    """Predicts the rows that the active version has not seen, those on screen first. Returns how many."""
    version, stage = project.active_version, Message("Classifying")
    waiting = project.unclassified()
    if version is None or not len(waiting):
        return 0
    yield Progress(stage, 0, len(waiting))
    sent = np.zeros(project.row_count + 1, bool)
    in_flight: deque[tuple[Ids, NDArray[np.uint64], int]] = deque()

    def chunks() -> Iterator[list[str]]:
        for start in range(0, len(waiting), CHUNK_ROWS):
            shown = np.asarray(visible(), np.int64)
            shown = shown[shown < len(sent)]
            shown = shown[~sent[shown] & (project.predictions(shown, version.id).status == PENDING)]
            # Rows on screen come again in their own chunk, so that the chunks are the same for every version.
            block = waiting[start : start + CHUNK_ROWS]
            for ids in (shown, block) if len(shown) and len(waiting) > CHUNK_ROWS else (block,):
                sent[ids] = True
                in_flight.append((ids, project.text_digests(ids), start + len(block) * (ids is block)))
                yield project.texts(ids)

    for predictions in workers.predict(version_folder(project, version), chunks(), remember=True):
        ids, digests, done = in_flight.popleft()
        with project.database.writing:
            same = project.text_digests(ids) == digests  # a merge may have reworded a row meanwhile
            project.store_predictions(version.id, ids[same], predictions.take(same))
        yield Progress(stage, done, len(waiting), workers.take_notice())
    return len(waiting)
