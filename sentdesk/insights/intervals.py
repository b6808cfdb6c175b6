"""Shares with 95% intervals."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Z = 1.959963984540054  # the normal quantile of a two-sided 95% interval


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def wilson_bounds(hits: ArrayLike, totals: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Wilson's score interval, which stays honest near 0 and 1 and on few rows. No rows at all give 0 to 1."""
    count, total = np.asarray(hits, dtype=np.float64), np.asarray(totals, dtype=np.float64)
    centre = (count + Z**2 / 2) / (total + Z**2)
    reach = Z * np.sqrt(count * (total - count) / np.maximum(total, 1) + Z**2 / 4) / (total + Z**2)
    return np.where(count == 0, 0.0, centre - reach), np.where(count == total, 1.0, centre + reach)


def wilson(hits: int, total: int) -> Estimate:
    low, high = wilson_bounds(hits, total)
    return Estimate(float(hits / total) if total else 0.0, float(low), float(high))
