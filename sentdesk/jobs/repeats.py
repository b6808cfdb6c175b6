"""Equal texts are classified once, and blank ones not at all."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sentdesk.predictions import Predictions, Status

_MOST_CHARACTERS = 10_000_000
_MOST_TEXTS = 100_000


class Repeats:
    """Gives each distinct text a slot, which its predictions fill later, in the same order. Slot 0 is for blanks."""

    def __init__(self, labels: int) -> None:
        self._slots: dict[str, int] = {}
        self._characters = 0
        self._filled = 1
        self._found = Predictions(np.zeros((1, labels), np.float32), np.array([Status.NO_TEXT], np.uint8))

    @property
    def is_full(self) -> bool:
        return len(self._slots) > _MOST_TEXTS or self._characters > _MOST_CHARACTERS

    def sort_out(self, texts: Sequence[str]) -> tuple[NDArray[np.int64], list[str]]:
        """Each text's slot, and the texts that have not been seen."""
        slots = self._slots
        fresh = [text for text in dict.fromkeys(texts) if text not in slots and text and not text.isspace()]
        slots.update(zip(fresh, range(len(slots) + 1, len(slots) + 1 + len(fresh)), strict=True))
        self._characters += sum(map(len, fresh))
        return np.array([slots.get(text, 0) for text in texts], np.int64), fresh

    def fill(self, fresh: Predictions) -> None:
        end = self._filled + len(fresh.status)
        if end > len(self._found.status):
            probabilities, status = self._found
            self._found = Predictions(
                np.resize(probabilities, (2 * end, probabilities.shape[1])), np.resize(status, 2 * end)
            )
        self._found.probabilities[self._filled : end], self._found.status[self._filled : end] = fresh
        self._filled = end

    def take(self, slots: NDArray[np.int64]) -> Predictions:
        return self._found.take(slots)
