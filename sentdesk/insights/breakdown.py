"""Rows counted by group and label. Every figure is a cell of such a table, and every cell knows its rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sentdesk.insights.intervals import Estimate, wilson, wilson_bounds
from sentdesk.messages import Message
from sentdesk.text.normalise import fold

Ints: TypeAlias = NDArray[np.int64]
Name: TypeAlias = str | Message  # the analyst's own words, or ours, which are translated

FEW_ROWS = 5


class Groups(NamedTuple):
    names: list[Name]
    codes: Ints  # each row's index into names, or -1 to leave it out; row id 1 comes first


class Labelled(NamedTuple):
    """The rows under study: those in the filter that have a final label."""

    labels: Sequence[str]
    ids: Ints
    codes: Ints  # each row's index into labels

    def by(self, groups: Groups) -> "Breakdown":
        group_codes = groups.codes[self.ids - 1]
        kept = group_codes >= 0
        return Breakdown(groups.names, self.labels, self.ids[kept], group_codes[kept], self.codes[kept])

    def together(self) -> "Breakdown":
        return Breakdown([Message("All rows")], self.labels, self.ids, np.zeros_like(self.ids), self.codes)

    def codes_of(self, ids: NDArray[np.integer]) -> Ints:
        """The label of each of these rows; -1 for one that is not under study."""
        by_id: Ints = np.full(max(ids.max(initial=0), self.ids.max(initial=0)) + 1, -1)
        by_id[self.ids] = self.codes
        return by_id.take(ids)


@dataclass(frozen=True, eq=False)
class Breakdown:
    """A row may stand in several groups (as with topics), but only once in each."""

    names: Sequence[Name]
    labels: Sequence[str]
    ids: Ints
    group_codes: Ints
    label_codes: Ints

    @cached_property
    def counts(self) -> Ints:
        """Groups by labels."""
        shape = len(self.names), len(self.labels)
        cells = self.group_codes * shape[1] + self.label_codes
        return np.bincount(cells, minlength=shape[0] * shape[1]).reshape(shape)

    @cached_property
    def totals(self) -> Ints:
        totals: Ints = self.counts.sum(axis=1)
        return totals

    def share(self, group: int, label: int) -> Estimate:
        return wilson(self.counts[group, label], self.totals[group])

    def rows(self, group: int, label: int | None = None) -> Ints:
        chosen = self.group_codes == group
        ids: Ints = self.ids[chosen if label is None else chosen & (self.label_codes == label)]
        return ids

    def within(self, ids: Ints) -> "Breakdown":
        kept = np.isin(self.ids, ids)
        return Breakdown(self.names, self.labels, self.ids[kept], self.group_codes[kept], self.label_codes[kept])

    def occupied(self) -> list[int]:
        return [int(group) for group in np.flatnonzero(self.totals)]

    def ranked(self, label: int) -> list[int]:
        """The groups that have rows, by the least that the label's share can plausibly be.

        Groups of very few rows go last: even the lower bound of one row in two would beat a sound 8%.
        """
        low, _ = wilson_bounds(self.counts[:, label], self.totals)
        order = np.lexsort((-self.totals, -low, self.totals < FEW_ROWS))
        return [int(group) for group in order[self.totals[order] > 0]]


def distinct(values: Iterable[str]) -> tuple[list[str], Ints]:
    """The different values in order of first appearance, and each value's place among them."""
    places: dict[str, int] = {}
    codes = np.fromiter((places.setdefault(value, len(places)) for value in values), dtype=np.int64)
    return list(places), codes


def column_groups(cells: Iterable[str]) -> Groups:
    """Cells that differ only in width, case or outer spaces are one group, under the spelling that comes first."""
    spellings, spelling_codes = distinct(cells)
    _, group_codes = distinct(fold(spelling).strip() for spelling in spellings)
    _, firsts = np.unique(group_codes, return_index=True)
    blank = Message("(blank)")
    return Groups([spellings[first].strip() or blank for first in firsts.tolist()], group_codes[spelling_codes])


def star_groups(stars: NDArray[np.floating]) -> Groups:
    """Best rating first; rows without one are left out."""
    rated = ~np.isnan(stars)
    ratings, places = np.unique(-stars[rated], return_inverse=True)
    codes = np.full(len(stars), -1)
    codes[rated] = places
    return Groups([f"★ {0 - rating:g}" for rating in ratings], codes)
