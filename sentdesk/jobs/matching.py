"""Which of a file's rows a project already has. In doubt a row is new: a repeat can be seen, a lost review cannot."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from itertools import islice
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sentdesk.cells import Cell, shown, text_reader
from sentdesk.jobs.importing import STEP
from sentdesk.jobs.progress import Job, Progress
from sentdesk.messages import Message
from sentdesk.project import Ids, Project
from sentdesk.project.rows import text_digests
from sentdesk.tables import Table
from sentdesk.text.dates import read_date, without_clock

Hashes: TypeAlias = NDArray[Any]  # one a row; 0 matches nothing
Rows: TypeAlias = list[list[Cell]]

LONG = 30  # bytes of text; two customers rarely write the same at this length
_COMPARED = 300  # rows known to be on both sides, to learn which columns stay the same between downloads
_TEXT_START = 16_000  # characters that a workbook is sure to have kept
_FIGURES = re.compile(r"[-+\d/:., ]+")
_STAGE = Message("Comparing rows")


class Side:
    """The project's rows or the file's, cut down to the columns that both have, in the project's order."""

    def __init__(self, chunks: Callable[[], Iterator[Rows]], columns: Sequence[int]) -> None:
        self._chunks, self._columns = chunks, columns

    def map(self, *functions: Callable[[Rows], Any]) -> Job[list[Hashes]]:
        results: list[list[Hashes]] = [[] for _ in functions]
        for chunk in self._chunks():
            rows = [[row[column] for column in self._columns] for row in chunk]
            for result, function in zip(results, functions, strict=True):
                result.append(np.asarray(function(rows)))
            yield Progress(_STAGE)
        return [np.concatenate(result) for result in results]

    def pick(self, places: Ids) -> Job[dict[int, list[Cell]]]:
        picked, start = {}, 0
        for chunk in self._chunks() if len(places) else ():
            for place in places[(places >= start) & (places < start + len(chunk))].tolist():
                picked[place] = [chunk[place - start][column] for column in self._columns]
            start += len(chunk)
            if len(picked) == len(places):
                break
            yield Progress(_STAGE)
        return picked


class Pairs:
    def __init__(self, old_count: int, new_count: int) -> None:
        self.ids = np.zeros(new_count, np.int64)  # for each row of the file, the project's row, or 0
        self._taken = np.zeros(old_count, np.bool_)

    def join(self, old: Hashes, new: Hashes) -> None:
        """Pairs rows that are still single. Among equal rows, the first goes with the first, and so on."""
        olds, news = np.flatnonzero(~self._taken & (old != 0)), np.flatnonzero((self.ids == 0) & (new != 0))
        olds, news = olds[np.argsort(old[olds], kind="stable")], news[np.argsort(new[news], kind="stable")]
        have, wanted = old[olds], new[news]
        places = np.searchsorted(have, wanted) + np.arange(len(news)) - np.searchsorted(wanted, wanted)
        found = places < np.searchsorted(have, wanted, side="right")
        self.ids[news[found]] = olds[places[found]] + 1
        self._taken[olds[places[found]]] = True


def match_rows(project: Project, table: Table, shared: dict[int, int]) -> Job[tuple[Ids, bool]]:
    """For each row of the file the project's row, or 0; and whether the key decided. `shared` maps the project's
    columns to the file's."""

    def project_chunks() -> Iterator[Rows]:
        for start in range(0, count, STEP):
            yield project.cells(np.arange(start, min(start + STEP, count)) + 1)

    def file_chunks() -> Iterator[Rows]:
        with closing(table.rows()) as rows:
            yield from iter(lambda: list(islice(rows, STEP)), [])

    count, roles = project.row_count, project.roles
    sides = Side(project_chunks, list(shared)), Side(file_chunks, list(shared.values()))
    place: dict[int | None, int] = {column: at for at, column in enumerate(shared)}
    text_columns = [place[column] for column in roles.text if column in place]
    text_of, key, date = text_reader(text_columns), place.get(roles.key), place.get(roles.date)
    facts = (
        lambda rows: text_digests([text_of(row)[:_TEXT_START] for row in rows]).view(np.int64),
        lambda rows: [len(text_of(row)[:LONG].encode(errors="replace")) >= LONG for row in rows],
        lambda rows: [0 if key is None else hash(_plain(row[key])) for row in rows],  # the hash of "" is 0
        # Excel rewrites dates, and the rows of an export are ours in any case.
        lambda rows: [1 if date is None or table.is_export else _day(without_clock(shown(row[date]))) for row in rows],
    )
    new_text, new_long, new_key, new_day = yield from sides[1].map(*facts)
    pairs = Pairs(count, len(new_text))
    if not count:
        return pairs.ids, False
    old_text, _, old_key, old_day = yield from sides[0].map(*facts)

    old_open, new_open = np.ones(count, np.bool_), np.ones(len(new_text), np.bool_)
    by_key = key is not None and _is_key(old_key, new_key, old_text, new_text)
    if by_key:
        pairs.join(_mix(old_key, old_text) * (old_key != 0), _mix(new_key, new_text) * (new_key != 0))
        pairs.join(_unique(old_key), _unique(new_key))
        if not table.is_export:  # Excel rounds long numbers, so an export's unknown key proves nothing
            old_open, new_open = old_key == 0, new_key == 0
        if not (new_open & (pairs.ids == 0)).any():
            return pairs.ids, True

    old_said, new_said = _mix(old_text, old_day), _mix(new_text, new_day)
    anchors = Pairs(count, len(new_text))
    anchors.join(_unique(old_said), _unique(new_said) * new_long)
    found = np.flatnonzero(anchors.ids)
    overlaps = len(found) >= max(1, new_long.sum() / 20)
    others = [at for at in range(len(shared)) if at not in text_columns]
    stable, plain = others, _after_excel if table.is_export else _plain
    if overlaps:
        compared = found[:: len(found) // _COMPARED + 1]
        theirs = yield from sides[1].pick(compared)
        ours = [[row[column] for column in shared] for row in project.cells(anchors.ids[compared])]
        both = list(zip(ours, theirs.values(), strict=True))
        stable = [at for at in others if sum(plain(a[at]) != plain(b[at]) for a, b in both) <= len(both) / 50]

    who = [at for at in stable if at != place.get(roles.stars)]
    hashers = [_hasher(columns, plain) for columns in (others, stable, who)]
    old_all, old_stable, old_who = yield from sides[0].map(*hashers)
    new_all, new_stable, new_who = yield from sides[1].map(*hashers)
    pairs.join(_mix(old_text, old_all) * old_open, _mix(new_text, new_all) * new_open)
    pairs.join(_mix(old_said, old_stable) * old_open, _mix(new_said, new_stable) * new_open)
    if table.is_export:
        pairs.join(old_said, new_said)
    elif overlaps:
        pairs.join(_unique(old_said) * old_open, _unique(new_said) * new_long * new_open)
    # Where the other columns tell every row apart, they are as good as a key, and find an edited text too.
    if overlaps and len(found) >= 2 and _unique(old_who).all() and _unique(new_who).all():
        pairs.join(old_who * old_open, new_who * new_open)
    return pairs.ids, by_key


def _is_key(old_key: Hashes, new_key: Hashes, old_text: Hashes, new_text: Hashes) -> bool:
    """Not if it mostly joins different texts, or if the same reviews come under other keys: it then numbers rows."""
    by_key, by_text = Pairs(len(old_key), len(new_key)), Pairs(len(old_key), len(new_key))
    by_key.join(old_key, new_key)
    by_text.join(_unique(old_text), _unique(new_text))
    joined, same_text = by_key.ids > 0, by_text.ids > 0
    differing = (old_text[by_key.ids[joined] - 1] != new_text[joined]).sum()
    renumbered = (old_key[by_text.ids[same_text] - 1] != new_key[same_text]).sum()
    return bool(differing <= max(2, joined.sum() / 2) and renumbered <= max(2, len(new_key) / 3))


def _plain(cell: Cell) -> str:
    return shown(cell).strip()


def _after_excel(cell: Cell) -> str:
    """What outlasts saving in Excel, which drops leading zeros and seconds, and writes dates its own way."""
    text = _plain(cell)
    if not _FIGURES.fullmatch(text):
        return text.upper()
    return " ".join(sorted(filter(None, (digits.strip("0") for digits in re.findall(r"\d+", text)[:5]))))


def _hasher(columns: list[int], plain: Callable[[Cell], str]) -> Callable[[Rows], list[int]]:
    return lambda rows: [hash(tuple([plain(row[column]) for column in columns])) for row in rows]


@lru_cache(maxsize=4096)
def _day(text: str) -> int:
    return hash(frozenset(read_date(text).days.values()))


def _mix(first: Hashes, second: Hashes) -> Hashes:
    mixed: Hashes = (first * 1_000_003 + second) * 2 + 1  # wraps round, and is never 0
    return mixed


def _unique(hashes: Hashes) -> Hashes:
    """With 0 for each that occurs twice."""
    _, inverse, counts = np.unique(hashes, return_inverse=True, return_counts=True)
    return np.where(counts[inverse] == 1, hashes, 0)
