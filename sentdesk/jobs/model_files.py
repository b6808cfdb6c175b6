"""A model as one file: a zip of its weights, dictionary and card. All three are data, so opening one runs no code."""

import atexit
import json
import lzma
import shutil
import sys
import tempfile
import zipfile
import zlib
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path
from typing import Any, get_args

import numpy as np

from sentdesk.jobs.classify import use_model, version_folder
from sentdesk.jobs.lessons import MOST_LABELS
from sentdesk.jobs.progress import Job, Progress
from sentdesk.jobs.workers import Workers
from sentdesk.messages import Message, UserError
from sentdesk.models import tasks
from sentdesk.models.card import (
    BUNDLED,
    CARD,
    DICTIONARY,
    FILES,
    WEIGHTS,
    Card,
    bundle_files,
    damaged,
    find_model,
    read_card,
)
from sentdesk.paths import data_folder
from sentdesk.project import Project, Version
from sentdesk.saving import refuse_overwriting, replacing
from sentdesk.text.spans import Polarity, Source

SUFFIX = ".sentdesk-model"
MOST_BYTES = {WEIGHTS: 200 << 20, DICTIONARY: 20 << 20, CARD: 100 << 10}
_MOST_FILE_BYTES = sum(MOST_BYTES.values())
# A card's sizes are allocated before its weights are looked at.
_LARGEST_SETTING, _LONGEST_NGRAM = 1024, 16
_LONGEST_NAME = 255  # an export repeats the names in every row
_TRIAL_TEXTS = ["箱が潰れていましたが、中身は良かったです。", "padam semma, படம் சூப்பர், പടം കൊള്ളാം", "ok"]


def saved_models() -> list[Path]:
    """The models that are on offer in every project."""
    return sorted(path for path in data_folder("models").glob(f"*{SUFFIX}") if path.is_file())


def saved_path(name: str) -> Path:
    """An unused place among the saved models."""
    paths = (data_folder("models") / f"{name}{f' ({number})' if number > 1 else ''}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not path.exists())


def export_model(project: Project, version: Version, target: Path) -> Job[Path]:
    """The model takes the name of its file. The project's own record of the rows it learnt from stays behind."""
    yield Progress(Message("Saving the model"))
    refuse_overwriting(target, [project.path, *project.sources])
    folder = version_folder(project, version)
    with tempfile.TemporaryDirectory(prefix="sentdesk-") as renamed, replacing(target) as partial:
        replace(read_card(folder), name=target.stem).write(Path(renamed))
        with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            for name in FILES:
                archive.write(Path(renamed, name) if name == CARD else folder / name, name)
                yield Progress(Message("Saving the model"))
    return target


def import_model(project: Project, workers: Workers, path: Path) -> Job[Version]:
    """Switches on a copy of a model file, once a worker has really loaded and used it. The caller classifies."""
    stage = Message("Checking the model")
    yield Progress(stage)
    with tempfile.TemporaryDirectory(prefix="sentdesk-") as parent:
        folder = unpack(path, Path(parent))
        yield from workers.follow([workers.submit(try_out, folder)], stage)
        name, files = read_card(folder).name, bundle_files(folder)
        for version in project.versions():
            if version.name == name and project.version_files(version.id) == files:  # it was imported before
                project.activate(version.id)
                return version
        return use_model(project, folder)


def model_folder_of(model: str | Path) -> Path:
    """The folder of a bundled model's name, of a folder, or of a model file, which stays unpacked until exit."""
    if model in BUNDLED or not Path(model).is_file():
        return find_model(model)
    parent = tempfile.mkdtemp(prefix="sentdesk-")
    atexit.register(shutil.rmtree, parent, ignore_errors=True)
    return unpack(Path(model), Path(parent))


def unpack(path: Path, parent: Path) -> Path:
    """Into a folder that has the file's name, so that a later complaint about the folder names the file."""
    folder = parent / path.name
    folder.mkdir()
    try:
        if path.stat().st_size > _MOST_FILE_BYTES:
            raise _too_large(path)
        with zipfile.ZipFile(path) as archive:
            if sorted(archive.namelist()) != sorted(FILES):
                raise damaged(path)
            for name in FILES:
                if archive.getinfo(name).file_size > MOST_BYTES[name]:
                    raise _too_large(path)
                archive.extract(name, folder)  # it stops at the stated size, and verifies the checksum
        _check_card(read_card(folder))
        _check_dictionaries(json.loads((folder / DICTIONARY).read_bytes()))
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise UserError("{name} cannot be opened. It may have been moved or deleted.", name=path.name) from error
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError) as error:
        raise damaged(path) from error
    return folder


def try_out(folder: Path) -> None:
    """Runs in a worker. A model can load and still fail, or answer nonsense, at its first text."""
    try:
        model = tasks.loaded(folder)
        probabilities = model.predict(_TRIAL_TEXTS).probabilities
        tasks.explain(folder, _TRIAL_TEXTS, {}, True, True)
        weights = [*model.network.state_dict().values(), *([model.ngrams.table] if model.ngrams else [])]
        sound = np.isfinite(probabilities).all() and all(part.isfinite().all() for part in weights)
    except Exception as error:
        raise damaged(folder) from error
    if not sound:
        raise damaged(folder)


def _too_large(path: Path) -> UserError:
    return UserError("{name} is too large to be a sentdesk model. Choose another file.", name=path.name)


def _all_of(values: Any, container: type, *kinds: type) -> bool:
    """Whether this is a list, or a mapping, that holds nothing but those kinds."""
    if not isinstance(values, container):
        return False
    items: Any = values.values() if isinstance(values, dict) else values
    return all(isinstance(item, kinds) for item in items)


def _check_card(card: Card) -> None:
    json.dumps(asdict(card), ensure_ascii=False, allow_nan=False).encode()  # no NaN, and no half of a surrogate pair
    if not (
        _all_of([card.name, card.task, card.language, card.description, card.base], list, str)
        and _all_of(card.labels, list, str)
        and all(len(name) <= _LONGEST_NAME for name in (card.name, *card.labels))
        and _all_of(card.weaknesses, list, str)
        and _all_of(card.scores, dict, int, float)
        and all(abs(score) <= sys.maxsize for score in card.scores.values())
        and _all_of(card.sources, list, dict)
        and all(_all_of(source, dict, str) for source in card.sources)
        and 2 <= len(card.labels) == len({label.strip() for label in card.labels} - {""}) <= MOST_LABELS
        and _all_of(card.network, dict, int, float, str)
        and all(isinstance(size, str) or 0 <= size <= _LARGEST_SETTING for size in card.network.values())
        and card.network.get("ngrams", 0) in range(_LONGEST_NGRAM)
    ):
        raise ValueError("not a model's card")


def _check_dictionaries(sources: Any) -> None:
    if not (
        _all_of(sources, dict, dict)
        and set(sources) <= set(get_args(Source))
        and all(polarity in get_args(Polarity) for entries in sources.values() for polarity in entries.values())
    ):
        raise ValueError("not a model's dictionaries")
