"""Batches of like length, so that little of the work goes on padding."""

from collections.abc import Iterator

import numpy as np

from sentdesk.models.readers import Indices


def rounded_up(lengths: Indices) -> Indices:
    """To eight steps a doubling. oneDNN compiles, and keeps, a kernel for each shape of batch that it meets."""
    steps = 2 ** np.maximum(np.frexp(lengths)[1].astype(np.int64) - 4, 1)
    rounded: Indices = -(-lengths // steps) * steps
    return rounded


def like_lengths(
    lengths: Indices, cells: int, most_rows: int, noise: np.random.Generator | None = None
) -> list[Indices]:
    """Groups of row numbers, longest first, each at most `cells` when padded. `noise` varies the groups."""
    order = np.argsort(-lengths if noise is None else -lengths * noise.uniform(0.9, 1.1, len(lengths)), kind="stable")
    groups, first = [], 0
    while first < len(order):
        size = min(most_rows, max(1, cells // int(lengths[order[first]])))
        groups.append(order[first : first + size])
        first += size
    return groups


def padded(ids: Indices, lengths: Indices, groups: list[Indices], widths: Indices) -> Iterator[Indices]:
    """Each group's ids, positions by rows, padded with 0 to the greatest of its `widths`."""
    starts = np.cumsum(lengths) - lengths
    for rows in groups:
        positions = np.arange(widths[rows].max())[:, None]
        yield ids.take(starts[rows] + positions, mode="clip") * (positions < lengths[rows])
