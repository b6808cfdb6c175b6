"""Scores of predicted against true labels, both given as indices."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.int64]


def confusion(truth: Indices, predicted: Indices, labels: int) -> Indices:
    """True labels down, predicted across."""
    return np.bincount(truth * labels + predicted, minlength=labels**2).reshape(labels, labels)


def precision_recall_f1(matrix: Indices) -> tuple[NDArray[np.float64], ...]:
    hits, predicted, true = matrix.diagonal(), matrix.sum(axis=0), matrix.sum(axis=1)
    return hits / predicted.clip(min=1), hits / true.clip(min=1), 2 * hits / (predicted + true).clip(min=1)


def two_class_accuracy(truth: Indices, probabilities: NDArray[np.float32], labels: Sequence[str]) -> float | None:
    """On the positive and negative rows, by which of those two probabilities is larger."""
    if not {"positive", "negative"} <= set(labels):
        return float((probabilities.argmax(axis=1) == truth).mean()) if len(labels) == 2 else None
    positive, negative = labels.index("positive"), labels.index("negative")
    polar = np.isin(truth, (positive, negative))
    right = (probabilities[:, positive] > probabilities[:, negative]) == (truth == positive)
    return float(right[polar].mean()) if polar.any() else None


def summary(truth: Indices, probabilities: NDArray[np.float32], labels: Sequence[str]) -> dict[str, float | None]:
    matrix = confusion(truth, probabilities.argmax(axis=1), len(labels))
    f1, support = precision_recall_f1(matrix)[2], matrix.sum(axis=1)
    return {
        "rows": len(truth),
        "accuracy": float(matrix.trace() / len(truth)),
        "two_class_accuracy": two_class_accuracy(truth, probabilities, labels),
        "macro_f1": float(f1[support + matrix.sum(axis=0) > 0].mean()),
        "weighted_f1": float(f1 @ support / len(truth)),
    }


def calibration_error(truth: Indices, probabilities: NDArray[np.float32], bins: int = 10) -> float:
    """Expected calibration error, over equal-width bins of the top label's probability."""
    confidence = probabilities.max(axis=1)
    gaps = confidence - (probabilities.argmax(axis=1) == truth)
    return float(np.abs(np.bincount((confidence * bins).astype(int).clip(max=bins - 1), gaps)).sum() / len(truth))
