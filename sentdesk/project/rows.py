"""The cells that were imported, and what is derived from them alone."""

import datetime
import json
import re
import sqlite3
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentdesk.cells import Cell, Roles, shown, star_count, text_reader
from sentdesk.project.arrays import AnyIds, Ids, pack_ids, unpack_ids
from sentdesk.project.database import Database
from sentdesk.project.store import Store
from sentdesk.text.normalise import fold

# Rows parsed in one call, during which no other thread runs.
CHUNK = 2000
COLUMN_CHUNK = 10_000
_NO_TEXT = bytes(8)
_WIDE_OR_NARROW = re.compile("[\u2010-\u24ff\u3000\uff01-\uffef]")


def _tag(cell: Cell) -> dict[str, Any]:
    if isinstance(cell, datetime.timedelta):
        return {"seconds": cell.total_seconds()}
    return {type(cell).__name__: str(cell)}


def _untag(tagged: dict[str, Any]) -> Any:
    ((kind, value),) = tagged.items()
    return datetime.timedelta(seconds=value) if kind == "seconds" else getattr(datetime, kind).fromisoformat(value)


_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"), default=_tag).encode
_decode = json.JSONDecoder(object_hook=_untag).decode


_nfkc = lru_cache(maxsize=4096)(partial(unicodedata.normalize, "NFKC"))


def _plain_form(match: re.Match[str]) -> str:
    return _nfkc(match[0])


def searchable(text: str) -> bytes:
    """Equal for texts that differ only in width, case or the space around them."""
    # One ！ sends a whole text down NFKC's slow path. Folding those first gives the same in a quarter of the time.
    return fold(_WIDE_OR_NARROW.sub(_plain_form, text)).strip().encode(errors="replace")


def digests(folded: Sequence[bytes]) -> NDArray[np.uint64]:
    joined = b"".join([blake2b(text, digest_size=8).digest() if text else _NO_TEXT for text in folded])
    return np.frombuffer(joined, "<u8")


def text_digests(texts: Iterable[str]) -> NDArray[np.uint64]:
    return digests(list(map(searchable, texts)))


class Packed(NamedTuple):
    """Rows made ready for the file, before the writer's lock is taken."""

    cells: str  # one JSON array of them all, which SQLite takes apart without the GIL
    folded: list[bytes]
    digests: NDArray[np.uint64]
    stars: NDArray[np.float32]


class Rows(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.roles = Roles.from_json(self._settings["roles"])
        self.rows_revision = 0  # rises only when cells are added or changed, and outlasts a restart
        self._text_of = text_reader(self.roles.text)
        self._arrays.reserve(database.read("SELECT max(id) FROM rows")[0][0] or 0)
        for ids, text_digests, stars in database.read("SELECT ids, digests, stars FROM facts ORDER BY chunk"):
            ids = unpack_ids(ids)
            self._arrays.digest[ids] = np.frombuffer(text_digests, "<u8")
            self._arrays.stars[ids] = np.frombuffer(stars, "<f4")
            self.row_count = max(self.row_count, int(ids.max()))
            self.rows_revision += 1

    @property
    def columns(self) -> list[str]:
        """The headers as typed: they may be blank or repeated."""
        return list(self._settings["columns"])

    @property
    def sources(self) -> list[Path]:
        """The files that its rows came from, oldest first."""
        return [Path(source["path"]) for source in self._settings.get("sources", [])]

    def add_columns(self, names: Sequence[str]) -> None:
        with self.database.writing:
            self.set_setting("columns", [*self.columns, *names])

    def cells(self, ids: AnyIds | None = None) -> list[list[Cell]]:
        rows: list[list[Cell]] = [row for chunk in self._select("cells", self._ids(ids), CHUNK) for row in chunk]
        width = len(self._settings["columns"])
        return [row if len(row) == width else row + [""] * (width - len(row)) for row in rows]

    def texts(self, ids: AnyIds | None = None) -> list[str]:
        return [self._text_of(row) for chunk in self._select("cells", self._ids(ids), CHUNK) for row in chunk]

    def column(self, index: int, ids: AnyIds | None = None) -> list[Cell]:
        return [cell for chunk in self.column_chunks(index, ids) for cell in chunk]

    def column_chunks(self, index: int, ids: AnyIds | None = None) -> Iterator[list[Cell]]:
        # Given two paths, json_extract answers with JSON as it was stored; given one, it rounds numbers and stops
        # at NUL. The brackets are cut off, which leaves: cell, null, cell, null...
        pair = f"substr(rtrim(json_extract(cells, '$[{index:d}]', '$.none'), ']'), 2)"
        for chunk in self._select(pair, self._ids(ids), COLUMN_CHUNK):
            yield ["" if cell is None else cell for cell in chunk[::2]]

    def distinct(self, index: int, limit: int = 1000) -> list[tuple[str, int]]:
        """A column's commonest values with their counts. Past 100,000 different ones, only those are counted on."""
        counts: Counter[str] = Counter()
        for chunk in self.column_chunks(index):
            values = map(shown, chunk)
            counts.update(values if len(counts) < 100_000 else filter(counts.__contains__, values))
        return counts.most_common(limit)

    def stars(self, ids: AnyIds | None = None) -> NDArray[np.float32]:
        """NaN where a row has no rating."""
        return self._take("stars", ids)

    def text_digests(self, ids: AnyIds | None = None) -> NDArray[np.uint64]:
        """Equal for rows with the same text; 0 for a row with none."""
        return self._take("digest", ids)

    def same_text(self, row_id: int) -> Ids:
        """The other rows whose text is this row's, blind to width and case."""
        digest = self._arrays.digest
        ids = np.flatnonzero(digest == digest[row_id]) if digest[row_id] else np.zeros(0, np.int64)
        return np.setdiff1d(ids, [row_id], assume_unique=True)

    def _take(self, name: str, ids: AnyIds | None) -> NDArray[Any]:
        checked = self._ids(ids)
        taken: NDArray[Any] = getattr(self._arrays, name)[checked]
        return taken

    def _select(self, expression: str, ids: Ids, size: int) -> Iterator[list[Any]]:
        for start in range(0, len(ids), size):
            chunk = ids[start : start + size]
            parameters: list[object]
            if (np.diff(chunk) == 1).all():
                source, parameters = "rows WHERE id BETWEEN ? AND ?", [int(chunk[0]), int(chunk[-1])]
            else:
                source, parameters = "json_each(?) CROSS JOIN rows ON rows.id = value", [str(chunk.tolist())]
            joined = self.database.read_joined(f"SELECT group_concat({expression}) FROM {source}", parameters)
            yield _decode(f"[{joined}]")

    def _pack(self, rows: Sequence[Sequence[Cell]], texts: Iterable[str] | None = None) -> Packed:
        folded = list(map(searchable, texts or map(self._text_of, rows)))
        column = self.roles.stars
        stars = [np.nan] * len(rows) if column is None else [star_count(row[column]) for row in rows]
        return Packed(_encode(rows), folded, digests(folded), np.array(stars, "<f4"))

    def _write_rows(self, connection: sqlite3.Connection, ids: Ids, packed: Packed) -> None:
        numbers = ids.tolist()
        if (np.diff(ids) == 1).all():
            connection.execute("REPLACE INTO rows SELECT ? + key, value FROM json_each(?)", (numbers[0], packed.cells))
        else:
            connection.executemany(
                "REPLACE INTO rows VALUES (?, ?)", zip(numbers, map(_encode, _decode(packed.cells)), strict=True)
            )
        connection.executemany("REPLACE INTO search VALUES (?, ?)", zip(numbers, packed.folded, strict=True))
        connection.execute(
            "INSERT INTO facts VALUES (NULL, ?, ?, ?)",
            (pack_ids(ids), packed.digests.tobytes(), packed.stars.tobytes()),
        )

    def _remember_rows(self, ids: Ids, packed: Packed) -> None:
        self._arrays.reserve(int(ids.max()))
        self._arrays.digest[ids] = packed.digests
        self._arrays.stars[ids] = packed.stars
        self.row_count = max(self.row_count, int(ids.max()))
        self.rows_revision += 1
