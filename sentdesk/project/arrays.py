"""What views, counts and sorts need of every row, in memory. Each array is indexed by row id; slot 0 is unused."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ids: TypeAlias = NDArray[np.int64]
AnyIds: TypeAlias = Sequence[int] | NDArray[np.integer[Any]]

NO_LABEL = -1
PENDING = 255  # the status of a row that the model has not seen yet


def pack_ids(ids: Ids) -> bytes:
    return ids.astype("<u4").tobytes()


def unpack_ids(packed: bytes) -> Ids:
    return np.frombuffer(packed, "<u4").astype(np.int64)


def parse_ids(joined: str) -> Ids:
    return np.fromstring(joined, np.int64, sep=",")


class Arrays:
    def __init__(self) -> None:
        self.digest: NDArray[np.uint64] = np.zeros(1, np.uint64)  # of the folded text; 0 without text
        self.stars: NDArray[np.float32] = np.full(1, np.nan, np.float32)
        self.code: NDArray[np.uint8] = np.zeros(1, np.uint8)  # the analyst's label as the log has it; 0 for none
        self.second_look: NDArray[np.bool_] = np.zeros(1, np.bool_)
        self.labelled_at: NDArray[np.int32] = np.zeros(1, np.int32)  # the log's sequence number
        self.status: NDArray[np.uint8] = np.full(1, PENDING, np.uint8)
        self.probabilities: NDArray[np.float32] = np.zeros((1, 0), np.float32)  # by the active model's own labels
        self.confidence: NDArray[np.float32] = np.zeros(1, np.float32)
        # Indexes into the project's labels.
        self.analyst: NDArray[np.int8] = np.full(1, NO_LABEL, np.int8)
        self.predicted: NDArray[np.int8] = np.full(1, NO_LABEL, np.int8)
        self.previous: NDArray[np.int8] = np.full(1, NO_LABEL, np.int8)  # by the version that was active before
        self.final: NDArray[np.int8] = np.full(1, NO_LABEL, np.int8)

    def reserve(self, last_id: int) -> None:
        """Makes room, filled like slot 0. Arrays only grow, so a thread that read the row count first is safe."""
        if last_id < len(self.digest):
            return
        size = max(last_id + 1, len(self.digest) * 3 // 2)
        for name, array in vars(self).items():
            setattr(self, name, np.concatenate([array, np.repeat(array[:1], size - len(array), axis=0)]))
