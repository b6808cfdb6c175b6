"""The SQLite file: its format, its lock, one writer and any number of readers."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sentdesk import __version__
from sentdesk.messages import Message, UserError
from sentdesk.saving import disk_full

SUFFIX = ".sentdesk"
SIDE_FILES = ("-wal", "-shm", "-journal")
APPLICATION_ID = 0x53454E54  # "SENT"
FORMAT_VERSION = 1
# MIGRATIONS[n] turns format n into n + 1, inside a transaction. Each new format adds one, and a stored test project.
MIGRATIONS: dict[int, Callable[[sqlite3.Connection], None]] = {}

# Whatever is needed for every row at once is kept as little-endian arrays in append-only chunks, where a later
# chunk overrides an earlier one. A million rows then open in a few reads.
SCHEMA = """
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE rows (id INTEGER PRIMARY KEY, cells TEXT NOT NULL);
CREATE TABLE search (id INTEGER PRIMARY KEY, folded BLOB NOT NULL);
CREATE TABLE earlier_texts (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE facts (chunk INTEGER PRIMARY KEY, ids BLOB NOT NULL, digests BLOB NOT NULL, stars BLOB NOT NULL);
CREATE TABLE edits (
    sequence INTEGER PRIMARY KEY, time REAL NOT NULL, step TEXT NOT NULL, kind TEXT NOT NULL,
    ids BLOB NOT NULL, before BLOB NOT NULL, after BLOB NOT NULL
);
CREATE TABLE derived (key TEXT PRIMARY KEY, content BLOB NOT NULL);
CREATE TABLE versions (id INTEGER PRIMARY KEY, fields TEXT NOT NULL);
CREATE TABLE version_files (version INTEGER, name TEXT, content BLOB NOT NULL, PRIMARY KEY (version, name));
CREATE TABLE predictions (
    chunk INTEGER PRIMARY KEY, version INTEGER NOT NULL,
    ids BLOB NOT NULL, status BLOB NOT NULL, probabilities BLOB NOT NULL
);
CREATE INDEX predictions_by_version ON predictions (version);
"""


class DamagedProjectError(UserError):
    def __init__(self, path: Path) -> None:
        message = Message("{name} is damaged, or is not a sentdesk project. Open a backup or a copy.", name=path.name)
        super().__init__(message.template, **message.values)
        self.path = path


@contextmanager
def explained(path: Path, written: Path | None = None) -> Iterator[None]:
    """Turns the failures that a disk can cause into words. A fault in our own SQL stays what it is."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedProjectError(path) from error
        if code == sqlite3.SQLITE_FULL:
            raise disk_full(written or path) from error
        if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_BUSY):
            raise unwritable(written or path) from error
        raise


def unwritable(path: Path) -> UserError:
    return UserError(
        "{name} cannot be written. Check that its disk is connected, has space and is not read-only.", name=path.name
    )


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)


class Lock:
    """Held while a project is open. The system lets go of it if the program dies."""

    def __init__(self, path: Path) -> None:
        import filelock  # it brings asyncio along, which the first window need not wait for

        self._lock = filelock.FileLock(beside(path, ".lock"), thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except filelock.Timeout:
            raise UserError("{name} is open in another window. Close it there first.", name=path.stem) from None
        except OSError as error:
            raise unwritable(path) from error

    def release(self) -> None:
        self._lock.release()

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        self.release()


def create_file(path: Path, settings: dict[str, Any]) -> None:
    """Built under another name first, so that a crash leaves a whole project or none."""
    partial = beside(path, ".part")
    partial.unlink(missing_ok=True)
    with explained(path), closing(connect(partial)) as connection:
        connection.executescript(
            f"PRAGMA page_size = 16384; BEGIN; PRAGMA application_id = {APPLICATION_ID};"
            f"PRAGMA user_version = {FORMAT_VERSION}; {SCHEMA}"
        )
        for key, value in {**settings, "made_by": __version__}.items():
            write_setting(connection, key, value)
        connection.execute("COMMIT")
    partial.replace(path)


def write_setting(connection: sqlite3.Connection, key: str, value: Any) -> None:
    connection.execute("REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))


class Database:
    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise UserError("There is no project at {path}. It may have been moved or deleted.", path=path)
        self.path = path
        self.writing = threading.RLock()
        self._lock = Lock(path)
        self._connections: list[sqlite3.Connection] = []
        self._idle: list[sqlite3.Connection] = []
        self._readers = threading.Condition()
        self._closed = False
        try:
            with explained(path):
                self._writer = connect(path)
                self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        if self._writer.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise DamagedProjectError(self.path)
        found = self._writer.execute("PRAGMA user_version").fetchone()[0]
        if found > FORMAT_VERSION:
            raise UserError("{name} was made by a newer sentdesk. Update sentdesk to use it.", name=self.path.name)
        self._writer.execute("PRAGMA journal_mode = WAL")
        self._writer.execute("PRAGMA journal_size_limit = 33554432")
        for version in range(found, FORMAT_VERSION):
            with self.transaction() as connection:
                MIGRATIONS[version](connection)
                write_setting(connection, "made_by", __version__)
                connection.execute(f"PRAGMA user_version = {version + 1}")

    @contextmanager
    def transaction(self, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """All or nothing. Work that a job can do again is not `durable`: it outlasts a crash, not a power cut."""
        with self.writing, explained(self.path):
            self._writer.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            self._writer.execute("BEGIN IMMEDIATE")
            try:
                yield self._writer
                self._writer.execute("COMMIT")
            finally:
                self._writer.rollback()

    @contextmanager
    def reader(self, written: Path | None = None) -> Iterator[sqlite3.Connection]:
        with explained(self.path, written):
            with self._readers:
                if self._closed:
                    raise UserError("{name} has been closed.", name=self.path.stem)
                if not self._idle:
                    self._idle.append(connect(self.path))
                    self._connections.append(self._idle[0])
                connection = self._idle.pop()
            try:
                yield connection
            finally:
                with self._readers:
                    self._idle.append(connection)
                    self._readers.notify_all()

    def read(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self.reader() as connection:
            return connection.execute(sql, parameters).fetchall()

    def read_joined(self, sql: str, parameters: Sequence[object] = ()) -> str:
        """The result of a `group_concat`. SQLite does it all in one step, without the GIL; row by row, every step
        would queue for the GIL behind whichever thread is busy."""
        return self.read(sql, parameters)[0][0] or ""

    def close(self) -> None:
        """Stops the queries of other threads, and waits for them."""
        with self._readers:
            if self._closed:
                return
            self._closed = True
            while len(self._idle) < len(self._connections):
                for connection in self._connections:
                    connection.interrupt()
                self._readers.wait(0.05)
        for connection in self._connections:
            connection.close()
        with self.writing:
            if hasattr(self, "_writer"):
                self._writer.close()
        self._lock.release()
