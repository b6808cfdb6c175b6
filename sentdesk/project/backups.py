"""Copies of a project: the analyst's own, and the rotating ones that stand in for a damaged file."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from hashlib import blake2b
from pathlib import Path

from sentdesk.messages import UserError
from sentdesk.paths import data_folder
from sentdesk.project.arrays import unpack_ids
from sentdesk.project.database import SIDE_FILES, SUFFIX, DamagedProjectError, Lock, beside, connect, unwritable
from sentdesk.project.project import Project
from sentdesk.saving import replacing

KEPT = 3


def save_copy(project: Project, target: Path) -> None:
    """One consistent file, made while work goes on."""
    if target.resolve() == project.path:
        raise UserError("That is the project itself. Choose another name for the copy.")
    with replacing(target) as partial:
        with project.database.reader(written=target) as connection:
            connection.execute("VACUUM INTO ?", (str(partial),))
        if target.exists():
            with Lock(target):  # refuses to replace a project that is open
                for suffix in SIDE_FILES:
                    beside(target, suffix).unlink(missing_ok=True)


def backup_folder(path: Path) -> Path:
    return data_folder("backups") / blake2b(bytes(path.resolve()), digest_size=8).hexdigest()


def backups(path: Path) -> list[Path]:
    """Latest first."""
    return sorted(backup_folder(path).glob(f"*{SUFFIX}"), reverse=True)


def check(project: Project) -> None:
    """Reads every page, so that damage is met while the backups are recent."""
    if project.database.read("PRAGMA quick_check(1)")[0][0] != "ok":
        raise DamagedProjectError(project.path)


def back_up(project: Project) -> None:
    """Does nothing if the latest backup has all the rows, edits and versions."""
    state = f"{project.id[:8]}-{project.rows_revision}-{project.edit_count}-{len(project.versions())}"
    older = backups(project.path)
    if older and older[0].stem.endswith(state):
        return
    folder = backup_folder(project.path)
    folder.mkdir(exist_ok=True)
    for abandoned in folder.glob("*.part*"):
        with suppress(OSError):
            abandoned.unlink()
    number = int(older[0].name.partition("-")[0]) + 1 if older else 1  # a clock can go backwards
    save_copy(project, folder / f"{number:08}-{state}{SUFFIX}")
    for surplus in older[KEPT - 1 :]:
        surplus.unlink()


def restore(path: Path) -> Project:
    """Opens the latest sound backup in a damaged project's place, with every later edit that can still be read.
    The damaged file is kept beside it."""
    backup = next(filter(_is_sound, backups(path)), None)
    if backup is None:
        raise UserError("There is no sound backup of {name}. Open a copy, or import its file again.", name=path.name)
    damaged = beside(path, time.strftime(".damaged-%Y%m%d-%H%M%S"))
    with Lock(path), replacing(path) as partial:
        shutil.copyfile(backup, partial)
        _salvage_edits(path, partial)
        try:
            for suffix in ("", *SIDE_FILES):
                with suppress(FileNotFoundError):
                    beside(path, suffix).replace(beside(damaged, suffix))
        except OSError as error:
            raise unwritable(path) from error
    return Project.open(path)


def _is_sound(backup: Path) -> bool:
    with suppress(sqlite3.DatabaseError), closing(connect(backup)) as connection:
        found = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
        return bool(found == "ok" and connection.execute("SELECT count(*) FROM settings").fetchone()[0])
    return False


def _salvage_edits(damaged: Path, restored: Path) -> None:
    with closing(connect(restored)) as target, suppress(sqlite3.DatabaseError), closing(connect(damaged)) as source:
        rows = target.execute("SELECT max(id) FROM rows").fetchone()[0] or 0
        last = target.execute("SELECT max(sequence) FROM edits").fetchone()[0] or 0
        target.execute("PRAGMA synchronous = OFF")
        for setting in source.execute("SELECT * FROM settings WHERE key IN ('label_names', 'dictionary')"):
            target.execute("REPLACE INTO settings VALUES (?, ?)", setting)
        for edit in source.execute("SELECT * FROM edits WHERE sequence > ? ORDER BY sequence", (last,)):
            if unpack_ids(edit[4]).max(initial=0) > rows:
                break  # from here on the log speaks of rows that the backup lacks
            target.execute("INSERT INTO edits VALUES (?, ?, ?, ?, ?, ?, ?)", edit)
