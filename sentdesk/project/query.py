"""What the table can ask for."""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from sentdesk.project.arrays import AnyIds

IN_MEMORY = ("id", "label", "confidence", "note")


class View(StrEnum):
    ALL = "all"
    LABEL = "label"  # the rows whose final label is `Query.label`
    TO_CHECK = "to_check"  # unchecked, and unsure or unreadable; least sure first
    STARS_DISAGREE = "stars_disagree"
    CHECKED = "checked"
    CHANGED = "changed"  # the active version and the one before it disagree
    NO_TEXT = "no_text"
    SPOT_CHECK = "spot_check"  # in the order drawn, so that any first part is a random sample too
    SECOND_LOOK = "second_look"  # a later download changed the text


class Filter(NamedTuple):
    """Keeps the rows whose cell, as shown, is one of `values`, contains `contains`, and is a number in the range."""

    column: Literal["id", "confidence", "text", "note"] | int
    values: frozenset[str] | None = None
    contains: str = ""
    low: float | None = None
    high: float | None = None

    @property
    def bounds(self) -> tuple[float, float]:
        return -math.inf if self.low is None else self.low, math.inf if self.high is None else self.high


class Sort(NamedTuple):
    by: Literal["id", "label", "confidence", "text", "note"] | int  # or a column's index
    descending: bool = False


@dataclass(frozen=True, eq=False)
class Query:
    view: View = View.ALL
    label: str | None = None  # narrows any view
    search: str = ""  # every word must be in the text, or in the note
    filters: tuple[Filter, ...] = ()
    sort: Sort | None = None  # None: the order of `only_ids`, else the view's own
    only_ids: AnyIds | None = None

    @property
    def reads_cells(self) -> bool:
        """Whether it scans the file, which takes seconds at a million rows. The others use only memory."""
        by_cells = self.sort is not None and self.sort.by not in IN_MEMORY
        by_cells |= any(wanted.column not in IN_MEMORY for wanted in self.filters)
        return by_cells or bool(self.search.strip())


class Counts(NamedTuple):
    views: dict[View, int]  # all but View.LABEL
    labels: dict[str, int]
    spot_checked: int  # how many rows of the spot check have the analyst's label
    unclassified: int
