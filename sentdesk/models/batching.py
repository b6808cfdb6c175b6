"""Batches of like length, so that little of the work goes on padding."""

from collections.abc import Iterator

import numpy as np

from sentdesk.models.readers import Indices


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


def padded(ids: Indices, lengths: Indices, groups: list[Indices]) -> Iterator[Indices]:
    """Each group's ids, positions by rows, padded with 0."""
    starts = np.cumsum(lengths) - lengths
    for rows in groups:
        positions = np.arange(lengths[rows].max())[:, None]
        yield ids.take(starts[rows] + positions, mode="clip") * (positions < lengths[rows])
