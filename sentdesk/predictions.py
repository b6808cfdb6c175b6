"""What a model says of texts. Plain data, so that it can cross to a process without torch."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

OFFENSIVE = "offensive"


class Status(IntEnum):
    READ = 0
    NO_TEXT = 1  # gets no label
    UNREADABLE = 2  # another language, or symbols alone: labelled, never confidently
    FAILED = 3  # it killed a worker process: gets no label


class Predictions(NamedTuple):
    probabilities: NDArray[np.float32]  # rows by labels; zeros where there is no label
    status: NDArray[np.uint8]

    def take(self, rows: NDArray[np.int64] | NDArray[np.bool_] | slice) -> "Predictions":
        return Predictions(self.probabilities[rows], self.status[rows])

    def choices(self, labels: Sequence[str], threshold: float = 0.5) -> NDArray[np.int64]:
        """Each row's index into `labels`, or -1. The threshold applies to `offensive` against one other label."""
        chosen: NDArray[np.int64] = self.probabilities.argmax(axis=1)
        if len(labels) == 2 and OFFENSIVE in labels:
            flagged = labels.index(OFFENSIVE)
            chosen = np.where(self.probabilities[:, flagged] >= threshold, flagged, 1 - flagged)
        return np.where(np.isin(self.status, (Status.NO_TEXT, Status.FAILED)), -1, chosen)
