"""Searching, filtering and ordering by cells: queries that read the whole file, and leave the GIL free meanwhile."""

import math
import re
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sentdesk.cells import Cell, number, shown
from sentdesk.project.arrays import Ids, parse_ids
from sentdesk.project.query import Filter
from sentdesk.project.rows import Rows, searchable
from sentdesk.text.dates import ORDERS, read_date
from sentdesk.text.normalise import fold

SAMPLE = 200
MOST_CATEGORIES = 50_000
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?")
_HALF_DAY = re.compile("午[前後]|[AaPp][Mm]")


def search(rows: Rows, words: list[str]) -> Ids:
    condition = " AND ".join(["instr(folded, ?)"] * len(words))
    sql = f"SELECT group_concat(id) FROM search WHERE {condition}"
    return parse_ids(rows.database.read_joined(sql, [searchable(word) for word in words]))


def filtered(rows: Rows, column: int, wanted: Filter) -> Ids:
    return np.flatnonzero(_mapped(rows, column, cell_test(wanted))) + 1


def cell_test(wanted: Filter) -> Callable[[Cell], bool]:
    part = fold(wanted.contains)
    ranged = wanted.low is not None or wanted.high is not None
    low, high = wanted.bounds

    def passes(cell: Cell) -> bool:
        text = shown(cell)
        return (
            (wanted.values is None or text in wanted.values)
            and (not part or part in fold(text))
            and (not ranged or low <= number(cell) <= high)
        )

    return passes


def sort_keys(rows: Rows, column: int | None) -> NDArray[np.float64]:
    """For each row in id order, a number that sorts as its cell does; NaN for a blank. None means the row's text."""
    if column is None:
        return _text_ranks(rows, "SELECT id FROM search WHERE length(folded) ORDER BY substr(folded, 1, 48)")
    if column == rows.roles.stars:
        return rows.stars().astype(np.float64)
    spread = np.unique(np.linspace(1, rows.row_count, min(SAMPLE, rows.row_count), dtype=np.int64))
    sample = [cell for cell in rows.column(column, spread) if shown(cell).strip()]
    for key in (number, _moment_reader(sample)):
        if sum(not math.isnan(key(cell)) for cell in sample) > 0.8 * len(sample):
            return _mapped(rows, column, key)
    if len(set(sample)) < 0.8 * len(sample) and (ranks := _category_ranks(rows, column)) is not None:
        return ranks
    cell = f"substr(json_extract(cells, '$[{column:d}]'), 1, 120)"
    return _text_ranks(rows, f"SELECT id FROM rows WHERE {cell} != '' ORDER BY {cell} COLLATE NOCASE")


def _moment_reader(sample: list[Cell]) -> Callable[[Cell], float]:
    """Dates as seconds, so that 2026/7/10 follows 2026/7/9. Day and month go in the order that fits most cells."""
    readings = [read_date(shown(cell)).days for cell in sample]
    order = max(ORDERS, key=lambda order: sum(order in days for days in readings))

    @lru_cache(maxsize=20_000)
    def day(text: str) -> float:
        found = read_date(text).days.get(order) if len(text) < 40 else None
        afternoon = "午後" in text or "PM" in text.upper()
        return found.toordinal() * 86400 + afternoon * 43200 if found else math.nan

    def moment(cell: Cell) -> float:
        text = shown(cell)
        if not (clock := _CLOCK.search(text)):
            return day(text)
        rest = text[: clock.start()] + text[clock.end() :]
        hours, minutes, seconds = clock.groups("0")
        if hours == "12" and _HALF_DAY.search(rest):
            hours = "0"
        return day(rest) + int(hours) * 3600 + int(minutes) * 60 + int(seconds)

    return moment


def _mapped(rows: Rows, column: int, function: Callable[[Cell], float]) -> NDArray[np.float64]:
    cached = lru_cache(maxsize=4096, typed=True)(function)
    chunks = [np.fromiter(map(cached, chunk), np.float64) for chunk in rows.column_chunks(column)]
    return np.concatenate([np.zeros(0), *chunks])


def _category_ranks(rows: Rows, column: int) -> NDArray[np.float64] | None:
    """Equal cells get equal ranks. None if the column has too many different ones to hold."""
    codes: dict[Cell, int] = {}
    chunks = []
    for chunk in rows.column_chunks(column):
        chunks.append(np.array([codes.setdefault(cell, len(codes)) for cell in chunk], np.int32))
        if len(codes) > MOST_CATEGORIES:
            return None
    names = [fold(shown(cell)[:120]).strip() for cell in codes]
    ranks = {name: rank for rank, name in enumerate(sorted(set(names))) if name}
    return np.array([ranks.get(name, np.nan) for name in names], np.float64)[np.concatenate(chunks)]


def _text_ranks(rows: Rows, ordered: str) -> NDArray[np.float64]:
    count = rows.row_count
    ids = parse_ids(rows.database.read_joined(f"SELECT group_concat(id) FROM ({ordered})"))
    ids = ids[ids <= count]
    ranks = np.full(count, np.nan)
    ranks[ids - 1] = np.arange(len(ids))
    return ranks
