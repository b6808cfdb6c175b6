"""A loaded model: its bundle on disk, and its predictions."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.torch import load, save
from torch import Tensor

from sentdesk.models import batching, devices
from sentdesk.models.card import DICTIONARY, WEIGHTS, Card, damaged, read_card
from sentdesk.models.networks import Network, build_network
from sentdesk.models.ngrams import Ngrams
from sentdesk.models.readers import Codes, Encoded
from sentdesk.models.settings import Settings
from sentdesk.predictions import Predictions, Status
from sentdesk.text.spans import Polarity, Source

# A CPU batch stays within the core's own cache; a GPU wants all that it can get.
_CPU_CELLS, _GPU_CELLS, _FEWEST_CELLS = 4096, 1 << 20, 1024
# How much of its distance from even odds a text keeps when the model cannot read it.
_UNREADABLE_TRUST = 0.1
_PIECE = 64
_REHEARSAL = ("rehearsal_codes", "rehearsal_lengths")

Dictionaries = dict[Source, dict[str, Polarity]]


class Model:
    def __init__(self, card: Card, network: Network, ngrams: Ngrams | None, dictionaries: Dictionaries) -> None:
        self.card = card
        self.network = network
        self.ngrams = ngrams
        self.dictionaries = dictionaries
        # Codes of general text, which retraining rehearses so as not to forget it.
        self.rehearsal: Encoded | None = None
        self.reader = network.settings.reader(card.language)
        self.move("cpu")

    @classmethod
    def load(cls, folder: Path, device: str = "cpu") -> Self:
        card = read_card(folder)
        try:
            settings = Settings(**card.network)
            weights = load((folder / WEIGHTS).read_bytes())
            ngrams = Ngrams(settings, weights.pop("ngrams").float()) if settings.ngrams else None
            rehearsal = [weights.pop(name).numpy() for name in _REHEARSAL if name in weights]
            network = build_network(settings, len(card.labels), weights)
            dictionaries = json.loads((folder / DICTIONARY).read_text(encoding="utf-8"))
        except (OSError, ValueError, TypeError, KeyError, RuntimeError, SafetensorError) as error:
            raise damaged(folder) from error
        model = cls(card, network, ngrams, dictionaries)
        if len(rehearsal) == len(_REHEARSAL):
            codes, lengths = rehearsal
            model.rehearsal = Encoded(codes.astype(np.uint32), lengths, np.ones(len(lengths), bool))
        model.move(device)
        return model

    def save(self, folder: Path) -> None:
        weights = self.network.state_dict() | ({"ngrams": self.ngrams.table} if self.ngrams else {})
        if self.rehearsal:
            parts = (self.rehearsal.codes.astype(np.int64), self.rehearsal.lengths)
            weights |= dict(zip(_REHEARSAL, map(torch.from_numpy, parts), strict=True))
        stored = {name: (value.half() if value.is_floating_point() else value).cpu() for name, value in weights.items()}
        folder.mkdir(parents=True, exist_ok=True)
        (folder / WEIGHTS).write_bytes(save(stored))
        (folder / DICTIONARY).write_text(json.dumps(self.dictionaries, ensure_ascii=False, indent=0), encoding="utf-8")
        self.card.network = asdict(self.network.settings)
        self.card.write(folder)

    @torch.no_grad()
    def scale(self, network: float = 1.0, ngrams: float = 1.0) -> None:
        """Weigh the two terms of the logits. Scaling both alike sets the temperature."""
        for part in self.network.head.parameters():
            part.mul_(network)
        if self.ngrams:
            self.ngrams.table[:, :-1] *= ngrams

    def move(self, device: str) -> None:
        """Predict on `device` from now on. The CPU keeps its copy, since a failed GPU gives nothing back."""
        self.device, self._cells = device, _CPU_CELLS if device == "cpu" else _GPU_CELLS
        self._on_device: Network | None = None

    def _run(self, encoded: Encoded, compute: Callable[[Network, Tensor], Tensor]) -> Tensor:
        ids = self.network.ids(encoded.codes)
        while True:
            try:
                return self._run_batches(ids, encoded.lengths, compute)
            except RuntimeError as error:
                if self.device == "cpu":
                    raise
                if devices.is_out_of_memory(error) and self._cells > _FEWEST_CELLS:
                    self._cells //= 2
                else:
                    self.move("cpu")

    @torch.no_grad()
    def _run_batches(
        self, ids: NDArray[np.int64], lengths: NDArray[np.int64], compute: Callable[[Network, Tensor], Tensor]
    ) -> Tensor:
        network = self.network.eval()
        if self.device != "cpu":
            network = self._on_device = self._on_device or devices.copy_to(network, self.device)
        widths = batching.rounded_up(lengths)
        groups = batching.like_lengths(widths, self._cells * network.stride, most_rows=self._cells)
        batches = batching.padded(ids, lengths, groups, widths)
        results = torch.cat([compute(network, torch.from_numpy(batch).to(self.device)) for batch in batches]).cpu()
        return results[torch.from_numpy(np.argsort(np.concatenate(groups)))]

    def logits(self, encoded: Encoded) -> Tensor:
        if not len(encoded.lengths):
            return torch.zeros(0, len(self.card.labels))
        logits = self._run(encoded, lambda network, ids: network(ids))
        return logits + self.ngrams.logits(encoded) if self.ngrams else logits

    def vectors(self, encoded: Encoded) -> NDArray[np.float32]:
        return self._run(encoded, lambda network, ids: network.read(ids)[0]).numpy()

    def score(self, encoded: Encoded) -> Predictions:
        probabilities = self.logits(encoded).softmax(1).numpy()
        if "neutral" in self.card.labels:
            neutral = self.card.labels.index("neutral")
            for row in np.flatnonzero((encoded.lengths > 2 * _PIECE) & (probabilities.argmax(1) == neutral)):
                probabilities[row] = self._by_pieces(encoded.take(np.array([row])).codes, neutral)
        even, unreadable = 1 / len(self.card.labels), ~encoded.readable
        probabilities[unreadable] = even + _UNREADABLE_TRUST * (probabilities[unreadable] - even)
        return Predictions(probabilities, np.where(unreadable, Status.UNREADABLE, Status.READ).astype(np.uint8))

    def _by_pieces(self, codes: Codes, neutral: int) -> NDArray[np.float32]:
        """A verdict can drown in pages that give no opinion. Here each piece counts by how much of one it has."""
        pieces = Encoded.of(np.split(codes, range(len(codes) % _PIECE or _PIECE, len(codes), _PIECE)))
        logits = self.logits(pieces)
        opinion = (1 - logits.softmax(1)[:, neutral]).clamp(min=1e-3) ** 6
        return (opinion @ logits / opinion.sum()).softmax(0).numpy()

    def predict(self, texts: Sequence[str]) -> Predictions:
        """For texts that are not blank; `Workers.predict` sees to blanks and repeats."""
        return self.score(self.reader.encode(texts))
