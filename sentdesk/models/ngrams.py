"""A linear term over hashed TF-IDF n-grams, whose logits are added to the network's."""

from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from sentdesk.models.readers import Encoded

_MIX = np.uint32(2654435761)


class Ngrams:
    """`table` has a row a bucket: its weight times its IDF for each label, then its IDF squared.

    One sum over a text's buckets therefore gives both the logits and the length that normalises them.
    """

    def __init__(self, longest: int, table: Tensor) -> None:
        self.longest = longest
        self.table = table

    @classmethod
    def untrained(cls, longest: int, bits: int, labels: int, corpus: Encoded) -> Self:
        ngrams = cls(longest, torch.zeros(2**bits, labels + 1))
        _, buckets, _ = ngrams._counts(corpus)
        idf = 1 + np.log((1 + len(corpus.lengths)) / (1 + np.bincount(buckets, minlength=2**bits)))
        ngrams.table[1:, -1] = torch.from_numpy(idf[1:] ** 2)
        return ngrams

    def _buckets(self, encoded: Encoded) -> NDArray[np.int32]:
        """Positions by n. Bucket 0, which is empty, stands for an n-gram that would begin before its row."""
        buckets = np.zeros((len(encoded.codes), self.longest), np.int32)
        shift = np.uint32(33 - len(self.table).bit_length())
        starts, hashes = encoded.starts, np.zeros_like(encoded.codes)
        for order in range(self.longest):
            hashes = (np.roll(hashes ^ (hashes >> np.uint32(15)), 1) + encoded.codes) * _MIX
            buckets[:, order] = hashes >> shift
            for position in range(order):
                buckets[starts[encoded.lengths > position] + position, order] = 0
        return buckets

    def _counts(self, encoded: Encoded) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
        """Row, bucket and count of each distinct pair, in order of row."""
        rows = np.repeat(np.arange(len(encoded.lengths)), encoded.lengths)
        pairs, counts = np.unique(rows[:, None] * len(self.table) + self._buckets(encoded), return_counts=True)
        return pairs // len(self.table), pairs % len(self.table), counts

    def _sums(self, encoded: Encoded) -> tuple[Tensor, Tensor]:
        buckets = torch.from_numpy(self._buckets(encoded).ravel()).to(self.table.device)
        offsets = torch.from_numpy(encoded.starts * self.longest).to(buckets)
        sums = functional.embedding_bag(buckets, self.table, offsets, mode="sum")
        return sums[:, :-1], sums[:, -1:].sqrt().clamp(min=1)

    def logits(self, encoded: Encoded) -> Tensor:
        sums, lengths = self._sums(encoded)
        return sums / lengths

    def fit(self, encoded: Encoded, targets: Tensor, weights: Tensor, offsets: Tensor, freedom: float) -> Tensor:
        """Logistic regression on top of `offsets`, as a change to add to `table`. `freedom` is the usual C."""
        rows, buckets, counts = map(torch.from_numpy, self._counts(encoded))
        idf = self.table[:, -1].sqrt()
        values = counts * idf[buckets] / self._sums(encoded)[1][rows, 0]
        used, columns = buckets.unique(return_inverse=True)
        by_row = _Sparse(rows, columns, values, len(targets))
        by_column = _Sparse(columns, rows, values, len(used))
        solution = torch.zeros(len(used), targets.shape[1])
        optimiser = torch.optim.LBFGS([solution], max_iter=60, history_size=8, line_search_fn="strong_wolfe")

        def loss_and_gradient() -> Tensor:
            logs = (by_row.times(solution) + offsets).log_softmax(1)
            solution.grad = by_column.times((logs.exp() - targets) * weights[:, None]) + solution / freedom
            return -(logs * targets * weights[:, None]).sum() + solution.square().sum() / (2 * freedom)

        optimiser.step(loss_and_gradient)
        change = torch.zeros_like(self.table)
        change[used, :-1] = solution.detach() * idf[used, None]
        return change


class _Sparse:
    def __init__(self, rows: Tensor, columns: Tensor, values: Tensor, height: int) -> None:
        rows, order = rows.sort(stable=True)
        self._columns, self._values = columns[order], values[order]
        self._offsets = torch.searchsorted(rows, torch.arange(height))

    def times(self, dense: Tensor) -> Tensor:
        return functional.embedding_bag(
            self._columns, dense, self._offsets, mode="sum", per_sample_weights=self._values
        )
