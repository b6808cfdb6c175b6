"""A linear term over a row's distinct hashed n-grams, whose logits are added to the network's."""

from typing import Any, Self

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from sentdesk.models.readers import Encoded, Indices, fold_spelling
from sentdesk.models.settings import Settings
from sentdesk.models.training import Examples

_MIX = np.uint32(2654435761)


class Ngrams:
    """`table` has a row a bucket: its weight for each label, then the square of its size as a feature.

    One sum over a text's buckets therefore gives both the logits and the length that normalises them.
    """

    def __init__(self, settings: Settings, table: Tensor) -> None:
        self.settings = settings
        self.table = table

    @classmethod
    def trained(cls, settings: Settings, examples: Examples, freedom: float) -> Self:
        ngrams = cls(settings, torch.zeros(2**settings.ngram_bits, examples.targets.shape[1] + 1))
        design = _Design(ngrams, examples, contrast=0.75)
        ngrams.table[:, -1] = design.sizes.median() ** 2
        ngrams.table[design.buckets, -1] = design.sizes**2
        ngrams.table += design.fit(freedom)
        return ngrams

    def change_for(self, examples: Examples, freedom: float) -> Tensor:
        """Logistic regression on top of the offsets, as a change to add to `table`. `freedom` is the usual C."""
        # An analyst's labels are too few for their counts to say much.
        return _Design(self, examples, contrast=0.3).fit(freedom)

    def pairs(self, encoded: Encoded) -> tuple[Indices, Indices]:
        """The row and the bucket of each distinct n-gram, in order of row."""
        bits, count = len(self.table).bit_length() - 1, len(encoded.lengths)
        # Sorting is most of the cost, and twice as quick where a row and a bucket fit in 32 bits.
        kind: Any = np.uint32 if count < 2 ** (32 - bits) else np.int64
        numbers, keys = np.arange(count, dtype=kind), []
        for salt, view in enumerate([encoded, fold_spelling(encoded)] if self.settings.fold_spelling else [encoded]):
            rows, hashes = np.repeat(numbers << bits, view.lengths), np.zeros_like(view.codes)
            for before in range(self.settings.ngrams):
                hashes = (np.roll(hashes ^ (hashes >> 15), 1) + view.codes + (salt << 24)) * _MIX
                within_a_row = rows[before:] == rows[: max(0, len(rows) - before)]
                keys.append((rows | (hashes >> (32 - bits)))[before:][within_a_row])
        found = np.sort(np.concatenate(keys))
        found = found[np.diff(found, prepend=found[:1] + 1) != 0].astype(np.int64)
        return found >> bits, found & (2**bits - 1)

    def sums(self, rows: Indices, buckets: Indices, count: int) -> tuple[Tensor, Tensor]:
        offsets = torch.from_numpy(np.searchsorted(rows, np.arange(count)))
        sums = functional.embedding_bag(torch.from_numpy(buckets), self.table, offsets, mode="sum")
        return sums[:, :-1], (sums[:, -1:] + self.settings.ngram_damping).sqrt()

    def logits(self, encoded: Encoded) -> Tensor:
        sums, lengths = self.sums(*self.pairs(encoded), len(encoded.lengths))
        return sums / lengths


class _Design:
    """The examples as a sparse matrix over the buckets that they use."""

    def __init__(self, ngrams: Ngrams, examples: Examples, contrast: float) -> None:
        self._ngrams, self._examples = ngrams, examples
        self._pairs = ngrams.pairs(examples.encoded)
        rows, buckets = map(torch.from_numpy, self._pairs)
        self.buckets, columns = buckets.unique(return_inverse=True)
        self._by_row = _Incidence(rows, columns, len(examples.targets))
        self._by_bucket = _Incidence(columns, rows, len(self.buckets))
        # A feature is larger the rarer it is and the more the labels differ in it, as in TF-IDF and NB-SVM.
        counts = self._by_bucket.times(examples.targets * examples.weights[:, None])
        idf = 1 + ((1 + examples.weights.sum()) / (1 + counts.sum(1))).log()
        smoothed = counts[:, counts.sum(0) >= 0.02 * counts.sum()] + 1
        logs = (smoothed / smoothed.sum(0)).log()
        self.sizes = idf ** (1 - contrast) * (logs.amax(1) - logs.amin(1) + 0.05) ** contrast

    def fit(self, freedom: float) -> Tensor:
        _, targets, weights, offsets = self._examples
        lengths = self._ngrams.sums(*self._pairs, len(targets))[1]
        # The table's lengths may be of other sizes than these: bring the rows to unit length on average.
        sizes = self.sizes[:, None] / (self._by_row.times(self.sizes[:, None] ** 2).sqrt() / lengths).mean()
        solution = torch.zeros(len(self.buckets), targets.shape[1])
        optimiser = torch.optim.LBFGS([solution], max_iter=40, history_size=6, line_search_fn="strong_wolfe")

        def loss_and_gradient() -> Tensor:
            logs = (self._by_row.times(solution * sizes) / lengths + offsets).log_softmax(1)
            errors = (logs.exp() - targets) * weights[:, None]
            solution.grad = self._by_bucket.times(errors / lengths) * sizes + solution / freedom
            return -(logs * targets * weights[:, None]).sum() + solution.square().sum() / (2 * freedom)

        optimiser.step(loss_and_gradient)
        change = torch.zeros_like(self._ngrams.table)
        change[self.buckets, :-1] = solution.detach() * sizes
        return change


class _Incidence:
    """A sparse matrix of ones."""

    def __init__(self, rows: Tensor, columns: Tensor, height: int) -> None:
        rows, order = rows.sort(stable=True)
        self._columns = columns[order]
        self._offsets = torch.searchsorted(rows, torch.arange(height))

    def times(self, dense: Tensor) -> Tensor:
        return functional.embedding_bag(self._columns, dense.contiguous(), self._offsets, mode="sum")
