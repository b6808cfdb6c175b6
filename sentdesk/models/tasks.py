"""What a worker process is asked to do. Torch loads on first use, so that the asking process can name these."""

from collections.abc import Generator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentdesk.messages import Message
from sentdesk.models.card import CARD
from sentdesk.models.lesson import Lesson
from sentdesk.models.readers import CharacterReader, Encoded, Reader, WordReader
from sentdesk.models.results import Explanation
from sentdesk.predictions import Predictions
from sentdesk.text.dictionary import Dictionary, phrase_key
from sentdesk.text.language import is_japanese
from sentdesk.text.spans import Polarity

if TYPE_CHECKING:
    from sentdesk.models.explaining import Explainer
    from sentdesk.models.model import Model

GAVE_WAY = Message("The GPU failed, so the work goes on with the CPU.")


class Scored(NamedTuple):
    predictions: Predictions
    encoded: Encoded | None
    device: str  # the CPU, if the GPU gave way


def choose_device(wanted: str) -> str:
    from sentdesk.models import devices

    return devices.choose_device(wanted)


def loaded(folder: Path, device: str = "cpu") -> "Model":
    # The card is written last, so its time tells a folder that was trained into again.
    card = folder / CARD
    return _loaded(folder, card.stat().st_mtime_ns if card.exists() else 0, device)


@lru_cache(maxsize=3)
def _loaded(folder: Path, stamp: int, device: str) -> "Model":
    from sentdesk.models.model import Model

    return Model.load(folder, device)


def warm(folder: Path) -> None:
    loaded(folder).predict(["準備 ready"])


def encode(reader: Reader, rows: Sequence[str] | Encoded) -> Encoded:
    return rows if isinstance(rows, Encoded) else reader.encode(rows)


def score(folder: Path, device: str, rows: Sequence[str] | Encoded, keep_codes: bool) -> Scored:
    model = loaded(folder, device)
    encoded = encode(model.reader, rows)
    predictions = model.score(encoded)
    return Scored(predictions, encoded if keep_codes else None, model.device)


def learn(
    base: Path | None, lesson: Lesson, device: str, probes: Sequence[str], target: Path | None
) -> Generator[float, None, Predictions]:
    """Trains a model, saves it if there is a `target`, and returns what it says of `probes`."""
    from sentdesk.models.adapting import adapt

    model = yield from adapt(loaded(base) if base else None, lesson, device)
    if target:
        model.save(target)
        model = loaded(target)  # judged as it is stored, in half precision
    return model.predict(probes)


def likeness(folder: Path, example: str, rows: Sequence[str] | Encoded) -> NDArray[np.float32]:
    """The cosine between the model's vector for `example` and its vector for each row."""
    model = loaded(folder)
    vectors = model.vectors(encode(model.reader, rows))
    target = model.vectors(model.reader.encode([example]))[0]
    cosines: NDArray[np.float32] = vectors @ target / (np.linalg.norm(vectors, axis=1) * np.linalg.norm(target) + 1e-9)
    return cosines


def explain(
    folder: Path | None, texts: Sequence[str], entries: Mapping[str, Polarity], detailed: bool, sentiwordnet: bool
) -> list[Explanation]:
    if folder is None:
        return [_analyst_matches(text, entries) for text in texts]
    explainer = _explainer(loaded(folder), tuple(entries.items()), sentiwordnet)
    return [explainer.explain(text, detailed) for text in texts]


@lru_cache(maxsize=2)
def _explainer(model: "Model", entries: tuple[tuple[str, Polarity], ...], sentiwordnet: bool) -> "Explainer":
    from sentdesk.models.explaining import Explainer

    return Explainer(model, dict(entries), sentiwordnet)


def _analyst_matches(text: str, entries: Mapping[str, Polarity]) -> Explanation:
    reader = WordReader() if is_japanese(text) else CharacterReader("any")
    dictionary = Dictionary({"analyst": {phrase_key(reader.tokens(phrase)): kind for phrase, kind in entries.items()}})
    return Explanation([], dictionary.matches(reader.tokens(text)), [])
