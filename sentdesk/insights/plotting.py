"""Geometry that the window's trend chart and the page's have in common."""

import math
from collections.abc import Sequence
from itertools import groupby

from sentdesk.insights.breakdown import Breakdown


def share_ticks(periods: Breakdown, shown: Sequence[int], label: int) -> list[float]:
    """Round shares from 0 to above the line. The wide intervals of near-empty periods may run off the top."""
    shares = [periods.share(period, label) for period in shown if periods.totals[period]]
    top = max((min(share.high, share.value * 1.3 + 0.02) for share in shares), default=1.0)
    step = next(step for step in (0.01, 0.02, 0.05, 0.1, 0.2) if top <= 5 * step)
    return [tick * step for tick in range(max(math.ceil(top / step - 1e-9), 1) + 1)]


def unbroken_runs(periods: Breakdown, shown: Sequence[int]) -> list[list[int]]:
    """The line breaks at a period with no rows, which has no share."""
    return [list(run) for occupied, run in groupby(shown, lambda period: periods.totals[period] > 0) if occupied]


def captioned(shown: Sequence[int], room: int) -> Sequence[int]:
    """As many periods as there is room to name, evenly spaced back from the latest."""
    return shown[:: -max(math.ceil(len(shown) / max(room, 1)), 1)]
