"""The Python interface: load a model, predict a list of texts.

>>> from sentdesk.api import load
>>> load("ja-sentiment").predict(["期待以上の音質で、大満足です。"])[0].label
'positive'
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

from sentdesk.jobs.model_files import model_folder_of
from sentdesk.jobs.pipeline import CHUNK_ROWS
from sentdesk.jobs.workers import Workers
from sentdesk.messages import UserError
from sentdesk.models.card import read_card
from sentdesk.predictions import Status

__all__ = ["Classifier", "Prediction", "UserError", "load"]


class Prediction(NamedTuple):
    label: str | None  # None for a blank text
    confidence: float
    probabilities: dict[str, float]
    readable: bool  # False for another language or symbols alone, whose confidence is then low


class Classifier:
    def __init__(self, folder: Path, workers: Workers) -> None:
        self._folder, self._workers = folder, workers
        self.labels = read_card(folder).labels

    def predict(self, texts: Iterable[str]) -> list[Prediction]:
        if isinstance(texts, str):
            raise TypeError("predict takes a list of texts, not one text")
        results = []
        for found in self._workers.predict(self._folder, _chunks(iter(texts))):
            rows = zip(found.choices(self.labels).tolist(), *(part.tolist() for part in found), strict=True)
            results += [
                Prediction(
                    self.labels[choice], row[choice], dict(zip(self.labels, row, strict=True)), status == Status.READ
                )
                if choice >= 0
                else Prediction(None, 0.0, {}, False)
                for choice, row, status in rows
            ]
        return results

    def close(self) -> None:
        self._workers.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _chunks(texts: Iterator[str]) -> Iterator[list[str]]:
    while chunk := list(islice(texts, CHUNK_ROWS)):
        # A gap in a pandas column arrives as None or NaN.
        yield [text if isinstance(text, str) else "" for text in chunk]


def load(model: str | Path = "ja-sentiment", device: str = "auto", processes: int | None = 0) -> Classifier:
    """`processes=None` uses every core, and then needs the usual `if __name__ == "__main__":` guard."""
    return Classifier(model_folder_of(model), Workers(device, processes))
