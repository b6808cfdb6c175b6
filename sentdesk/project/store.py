"""The ground floor of a project: its file, its settings and its arrays."""

import copy
import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from sentdesk.project.arrays import AnyIds, Arrays, Ids
from sentdesk.project.database import Database, write_setting


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.row_count = 0
        self._arrays = Arrays()
        self._settings = {key: json.loads(value) for key, value in database.read("SELECT key, value FROM settings")}

    @property
    def path(self) -> Path:
        return self.database.path

    @property
    def name(self) -> str:
        return self.path.stem

    def all_ids(self) -> Ids:
        return np.arange(1, self.row_count + 1, dtype=np.int64)

    def setting(self, key: str, default: Any = None) -> Any:
        return copy.deepcopy(self._settings.get(key, default))

    def set_setting(self, key: str, value: Any) -> None:
        """Keeps any JSON value in the project."""
        with self._saving({key: value}):
            pass

    def derived(self, key: str) -> bytes | None:
        found = self.database.read("SELECT content FROM derived WHERE key = ?", (key,))
        return found[0][0] if found else None

    def keep_derived(self, key: str, content: bytes | None) -> None:
        """Keeps a result that could be worked out again; None drops it. Edits wait meanwhile: a few MB a key."""
        with self.database.transaction(durable=False) as connection:
            connection.execute("DELETE FROM derived WHERE key = ?", (key,))
            if content is not None:
                connection.execute("INSERT INTO derived VALUES (?, ?)", (key, content))

    @contextmanager
    def _saving(self, settings: Mapping[str, Any], durable: bool = True) -> Iterator[sqlite3.Connection]:
        """A transaction that also changes settings. Memory changes only once the file has."""
        with self.database.writing:
            with self.database.transaction(durable) as connection:
                for key, value in settings.items():
                    write_setting(connection, key, value)
                yield connection
            self._settings.update(json.loads(json.dumps(settings)))

    def _ids(self, ids: AnyIds | None) -> Ids:
        """Checked ids; None means all. A stray id must never reach the log."""
        if ids is None:
            return self.all_ids()
        checked = np.asarray(ids, np.int64)
        if len(checked) and not 1 <= checked.min() <= checked.max() <= self.row_count:
            raise IndexError(f"row ids run from 1 to {self.row_count}")
        return checked
