"""What changed: shares that rose beyond chance in the latest period."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from sentdesk.insights.breakdown import Breakdown, Ints, Name

# topic: among the rows that mention it. mentions: among all rows, which also catches a complaint that was always
# bitter but used to be rare.
Kind: TypeAlias = Literal["all", "group", "topic", "mentions"]

FALSE_ALARM_RATE = 0.025  # for all comparisons together: the upper tail of the 95% that the intervals use
_EARLIER_PERIODS = 12
_FEWEST_ROWS = 3


class Window(NamedTuple):
    """Indices of a trend's periods that have rows."""

    latest: list[int]
    earlier: list[int]


class Tally(NamedTuple):
    ids: Ints  # the rows with the label
    total: int

    @property
    def share(self) -> float:
        return len(self.ids) / self.total


class Rise(NamedTuple):
    kind: Kind
    name: Name
    label: int
    earlier: Tally
    latest: Tally
    p_value: float  # corrected for the number of comparisons


@dataclass(frozen=True)
class Changes:
    window: Window
    comparisons: int
    rises: list[Rise]  # the surest first


def latest_window(trend: Breakdown, period: int | None = None) -> Window | None:
    """The period to judge and those to judge it against, or None if there is nothing earlier.

    A file saved early in a month ends in a stub of few rows; by default, that is joined to the period before.
    """
    periods = [index for index in trend.occupied() if period is None or index <= period]
    if len(periods) < 2:
        return None
    split = len(periods) - 1
    usual = np.median(trend.totals[periods[:-1]])
    while period is None and split > 1 and trend.totals[periods[split:]].sum() < usual / 4:
        split -= 1
    return Window(periods[split:], periods[:split][-_EARLIER_PERIODS:])


def find_changes(
    trend: Breakdown, window: Window, breakdowns: Mapping[Kind, Breakdown], labels: Sequence[int]
) -> Changes:
    """Fisher's exact test on each group and label, with Holm's correction over them all."""
    earlier_ids, latest_ids = (trend.ids[np.isin(trend.group_codes, side)] for side in (window.earlier, window.latest))
    sides = {kind: (part.within(earlier_ids), part.within(latest_ids)) for kind, part in breakdowns.items()}

    def totals(kind: Kind, group: int) -> tuple[int, int]:
        earlier, latest = sides[kind]
        if kind == "mentions":
            return len(earlier_ids), len(latest_ids)
        return int(earlier.totals[group]), int(latest.totals[group])

    tests = []
    for kind, (earlier, latest) in sides.items():
        for group in np.flatnonzero(latest.totals >= _FEWEST_ROWS).tolist():
            before, now = totals(kind, group)
            for label in labels if before >= _FEWEST_ROWS else ():
                chance = rise_p_value(int(earlier.counts[group, label]), before, int(latest.counts[group, label]), now)
                tests.append((chance, kind, group, label))

    rises: dict[tuple[Kind, int, int], Rise] = {}
    corrected = 0.0
    for rank, (chance, kind, group, label) in enumerate(sorted(tests)):
        corrected = max(corrected, chance * (len(tests) - rank))
        if corrected > FALSE_ALARM_RATE:
            break
        tallies = [Tally(side.rows(group, label), n) for side, n in zip(sides[kind], totals(kind, group), strict=True)]
        rise = Rise(kind, breakdowns[kind].names[group], label, tallies[0], tallies[1], corrected)
        # A topic that rose in both senses is told once.
        rises.setdefault(("topic" if kind == "mentions" else kind, group, label), rise)
    return Changes(window, len(tests), list(rises.values()))


def rise_p_value(earlier_hits: int, earlier_total: int, hits: int, total: int) -> float:
    """How often chance would deal the latest rows this many hits or more. A share that did not rise gets 1."""
    if hits * earlier_total <= earlier_hits * total:
        return 1.0
    all_hits = earlier_hits + hits
    term = math.exp(
        _log_choose(total, hits)
        + _log_choose(earlier_total, earlier_hits)
        - _log_choose(earlier_total + total, all_hits)
    )
    tail = 0.0
    while term > tail * 1e-12:  # past the mean the terms only shrink, and the last is exactly 0
        tail += term
        term *= (total - hits) * (all_hits - hits) / ((hits + 1) * (earlier_total - all_hits + hits + 1))
        hits += 1
    return tail


def _log_choose(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
