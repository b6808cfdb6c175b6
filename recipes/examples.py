"""Rows, or a teacher's logits, as training examples."""

from collections.abc import Mapping, Sequence

import torch
from tqdm import tqdm

from recipes.corpora import Row
from sentdesk.models.networks import Network
from sentdesk.models.readers import Reader
from sentdesk.models.training import Examples, Schedule, one_hot, train


def of_rows(reader: Reader, rows: Sequence[Row], labels: Sequence[str], weight: float = 1.0) -> Examples:
    targets = one_hot([labels.index(row.label) for row in rows], len(labels))
    return _examples(reader, [row.text for row in rows], targets, weight)


def of_logits(reader: Reader, logits: Mapping[str, Sequence[float]], weight: float = 1.0) -> Examples:
    return _examples(reader, list(logits), torch.tensor(list(logits.values())).softmax(1), weight)


def _examples(reader: Reader, texts: list[str], targets: torch.Tensor, weight: float) -> Examples:
    return Examples(reader.encode(texts), targets, torch.full((len(texts),), float(weight)), torch.zeros_like(targets))


def fit(network: Network, examples: Examples, schedule: Schedule) -> None:
    with tqdm(total=100, desc="training", leave=False, disable=None) as bar:
        for share in train(network, examples, schedule):
            bar.update(int(100 * share) - bar.n)
