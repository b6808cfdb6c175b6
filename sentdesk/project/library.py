"""The user's projects: where new ones go, which were used lately, and deleting one."""

import json
import re
import shutil
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sentdesk.messages import UserError
from sentdesk.paths import data_folder
from sentdesk.project.backups import backup_folder
from sentdesk.project.database import SIDE_FILES, SUFFIX, Lock, beside
from sentdesk.project.project import Project
from sentdesk.project.query import View
from sentdesk.saving import read_list, replacing

_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^(?i:con|prn|aux|nul|com\d|lpt\d)(?=$|\.)')


class Recent(NamedTuple):
    path: Path
    name: str
    rows: int = 0
    checked: int = 0
    modified: float = 0.0  # seconds since the epoch
    fingerprints: tuple[str, ...] = ()  # of the files that it holds


def new_project_path(name: str) -> Path:
    """An unused path under the user's data folder."""
    folder, stem = data_folder("projects"), _NOT_IN_A_FILE_NAME.sub("_", name)[:60].strip(" .") or "project"
    paths = (folder / f"{stem}{f' ({number})' if number > 1 else ''}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not path.exists())


def pasted_folder() -> Path:
    """Where pasted rows wait as a file until they are imported."""
    return data_folder("pasted")


def discard_pasted(path: Path) -> None:
    if path.parent == pasted_folder().absolute():
        with suppress(OSError):  # a reader may still hold it, on Windows
            path.unlink()


def recent_projects() -> list[Recent]:
    """Latest first. Every project in the data folder is listed, even if the list itself was lost."""
    known = {recent.path: recent for recent in _listed() if recent.path.is_file()}
    for path in data_folder("projects").resolve().glob(f"*{SUFFIX}"):
        known.setdefault(path, Recent(path, path.stem, modified=path.stat().st_mtime))
    return sorted(known.values(), key=lambda recent: -recent.modified)


def note_recent(project: Project) -> None:
    """Puts a project, open or just closed, at the top of the list."""
    fingerprints = tuple(source["fingerprint"] for source in project.setting("sources", []))
    checked = project.counts().views[View.CHECKED]
    latest = Recent(project.path, project.name, project.row_count, checked, time.time(), fingerprints)
    _save([latest, *(recent for recent in _listed() if recent.path != project.path)])


def delete_project(path: Path) -> None:
    """Removes a closed project and its backups. The analyst's own files stay."""
    with Lock(path):
        try:
            for suffix in ("", *SIDE_FILES):
                beside(path, suffix).unlink(missing_ok=True)
        except OSError as error:
            raise UserError("{name} cannot be deleted. Close any program that uses it.", name=path.name) from error
    beside(path, ".lock").unlink(missing_ok=True)
    shutil.rmtree(backup_folder(path), ignore_errors=True)
    _save([recent for recent in _listed() if recent.path != path])


def _listed() -> list[Recent]:
    return [Recent(**{**fields, "path": Path(fields["path"])}) for fields in read_list(data_folder() / "recent.json")]


def _save(recents: list[Recent]) -> None:
    with replacing(data_folder() / "recent.json") as partial:
        partial.write_text(json.dumps([recent._asdict() for recent in recents], default=str), encoding="utf-8")
