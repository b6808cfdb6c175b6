"""A project's columns as groups and dates, read once and kept until its rows change."""

import re
from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

import numpy as np

from sentdesk.cells import shown
from sentdesk.insights.breakdown import Groups, Name, column_groups, star_groups
from sentdesk.insights.dates import Dates, read_dates
from sentdesk.insights.periods import Grain, period_groups
from sentdesk.messages import Message
from sentdesk.project import Project
from sentdesk.text.dates import Order
from sentdesk.text.normalise import fold

T = TypeVar("T")

_KEPT = 10
_ROWS_SAMPLED = 500
_LIKELY_HEADERS = (
    re.compile("商品名|製品名|品名|店舗|店名|施設|ホテル|product|item|store|shop|hotel|video|channel"),
    re.compile("商品|製品|カテゴリ|分類|機種|地域|バージョン|category|brand|version|region|branch"),
)


class Columns:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._kept: dict[Hashable, Any] = {}

    def groups(self, column: int) -> Groups:
        return self._once(("groups", column), lambda: column_groups(self._cells(column)))

    def dates(self, column: int, order: Order | None) -> Dates:
        return self._once(("dates", column, order), lambda: read_dates(self._cells(column), order))

    def periods(self, column: int, order: Order | None, grain: Grain) -> Groups:
        return self._once((grain, column, order), lambda: period_groups(self.dates(column, order).days, grain))

    def stars(self) -> Groups:
        return self._once("stars", lambda: star_groups(self._project.stars()))

    def _cells(self, column: int) -> Iterator[str]:
        for chunk in self._project.column_chunks(column):
            yield from map(shown, chunk)

    def _once(self, name: Hashable, read: Callable[[], T]) -> T:
        key = self._project.rows_revision, name
        found: T = self._kept.get(key) or read()
        others = [item for item in self._kept.items() if item[0] != key]
        self._kept = dict([*others[1 - _KEPT :], (key, found)])
        return found


def column_name(project: Project, column: int) -> Name:
    return project.columns[column].strip() or Message("Column {number}", number=column + 1)


def guess_group_column(project: Project) -> int | None:
    """A column whose values repeat: by preference one that names a product or a shop, else the most varied."""
    roles = project.roles
    taken = {*roles.text, roles.label, roles.stars, roles.date, roles.key}
    rows = project.cells(np.unique(np.linspace(1, project.row_count, min(project.row_count, _ROWS_SAMPLED), dtype=int)))
    ranks = {}
    for column, header in enumerate(map(fold, project.columns)):
        values = [value for row in rows if (value := shown(row[column]).strip())]
        different = len(set(values))
        likely = [bool(headers.search(header)) for headers in _LIKELY_HEADERS]
        repeats = 2 <= different <= len(values) * (0.9 if any(likely) else 0.3) and 2 * len(values) > len(rows)
        if repeats and column not in taken and not header.startswith("sentdesk_"):
            ranks[column] = (likely, not all(value.isdigit() for value in values), different)
    return max(ranks, key=ranks.__getitem__, default=None)
