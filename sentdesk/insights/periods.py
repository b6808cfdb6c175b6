"""Days gathered into days, weeks or months."""

from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sentdesk.insights.breakdown import Groups

Grain: TypeAlias = Literal["day", "week", "month"]
GRAINS: tuple[Grain, ...] = ("day", "week", "month")

_LONGEST_GAP = 12  # a longer run of empty periods is shown as one, or a mistyped year would flatten the chart


def natural_grain(days: NDArray[np.datetime64]) -> Grain:
    known = days[~np.isnat(days)].astype(np.int64)
    span = np.ptp(np.percentile(known, [1, 99])) if len(known) else 0
    return "day" if span <= 21 else "week" if span <= 100 else "month"


def period_groups(days: NDArray[np.datetime64], grain: Grain) -> Groups:
    """Periods in order of time, empty ones between them included. A week is named by its Monday."""
    dated = ~np.isnat(days)
    unit = "datetime64[M]" if grain == "month" else "datetime64[D]"
    starts = days[dated].astype(unit).astype(np.int64)
    step = 7 if grain == "week" else 1
    if grain == "week":
        starts -= (starts + 3) % 7  # day 0, 1 January 1970, was a Thursday
    periods: list[int] = []
    for start in np.unique(starts).tolist():
        gap = range(periods[-1] + step, start, step) if periods else range(0)
        periods += [*(gap if len(gap) <= _LONGEST_GAP else gap[:1]), start]
    codes = np.full(len(days), -1)
    codes[dated] = np.searchsorted(periods, starts)
    return Groups([str(period) for period in np.array(periods, dtype=np.int64).astype(unit)], codes)
