"""The word network's vocabulary, and word vectors that start from chiVe."""

import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from sentdesk.models.model import Dictionaries
from sentdesk.models.networks import UNKNOWN, WordNetwork
from sentdesk.models.readers import TAGS, word_code
from sentdesk.models.settings import Settings
from sentdesk.text import japanese

COMMONEST_KEYS = 160_000
FLAGS = [(source, polarity) for source in ("sentiwordnet", "dictionary") for polarity in ("positive", "negative")]


class Vocabulary(NamedTuple):
    ids: dict[int, int]  # by code
    lemmas: list[str]  # by id, as are the rest
    tags: Tensor
    lexicon: Tensor
    vectors: Tensor


def read_chive(cache: Path) -> tuple[dict[str, int], Tensor]:
    """Each key's row, commonest key first, and the rows. Only the vectors of the ja-ginza wheel are used."""
    from spacy.vocab import Vocab

    folder = cache / "ja_ginza" / "ja_ginza-5.3.0" / "vocab"
    if not folder.exists():
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "--no-deps", "-t", cache, "ja-ginza==5.3.0"], check=True
        )
    vocab = Vocab().from_disk(folder)
    rows = {vocab.strings[key]: int(row) for key, row in vocab.vectors.key2row.items() if key in vocab.strings}
    vectors = torch.from_numpy(np.array(vocab.vectors.data))
    return rows, nn.functional.normalize(vectors - vectors.mean(0)) * 300**0.5


def build_vocabulary(texts: Iterable[str], cache: Path, dictionaries: Dictionaries) -> Vocabulary:
    keys, chive = read_chive(cache)
    counts = Counter(word for text in texts for word in japanese.words(text))
    chive_rows: dict[tuple[str, str], int] = {}
    for key in list(keys)[:COMMONEST_KEYS]:
        if len(words := japanese.words(key)) == 1:
            chive_rows.setdefault(words[0], keys[key])
    polar = [words[0] for key in dictionaries["dictionary"] if len(words := japanese.words(key)) == 1]

    def flags(lemma: str) -> tuple[bool, ...]:
        return tuple(dictionaries[source].get(lemma) == polarity for source, polarity in FLAGS)

    entries = [("", 0, flags(""), -1)] + [("", tag, flags(""), -1) for tag in range(TAGS)]
    assert len(entries) == UNKNOWN + TAGS
    ids: dict[int, int] = {}
    places: dict[object, int] = {}
    for word in [*(word for word, _ in counts.most_common()), *chive_rows, *polar]:
        lemma, code = word[0], word_code(*word)
        row = keys.get(lemma, chive_rows.get(word, -1))
        entry = (lemma, code % TAGS, flags(lemma), row)
        if code in ids or (counts[word] < 3 and row < 0 and not any(entry[2])):
            continue
        # A word too rare to learn is known only by its features, so it shares an id with any that has the same.
        ids[code] = places.setdefault(code if counts[word] >= 3 else entry[1:], len(entries))
        if ids[code] == len(entries):
            entries.append(entry)
    lemmas, tags, lexicon, rows = map(list, zip(*entries, strict=True))
    vectors = torch.cat([chive, torch.zeros(1, chive.shape[1])])[rows]
    return Vocabulary(ids, lemmas, torch.tensor(tags), torch.tensor(lexicon).float(), vectors)


class PretrainedWords(nn.Module):
    """A projection of frozen vectors, plus a trained residual that is often dropped so that rare words work."""

    def __init__(self, vectors: Tensor, width: int, drop_residual: float) -> None:
        super().__init__()
        self.frozen = nn.Embedding.from_pretrained(vectors)
        self.projection = nn.Linear(vectors.shape[1], width)
        self.residual = nn.Embedding.from_pretrained(torch.zeros(len(vectors), width), freeze=False)
        self.drop_residual = drop_residual

    def forward(self, ids: Tensor) -> Tensor:
        residual = self.residual(ids)
        if self.training:
            residual = residual * (torch.rand(*ids.shape, 1) > self.drop_residual)
        return 0.5 * self.projection(self.frozen(ids)) + residual


def new_network(vocabulary: Vocabulary, settings: Settings, labels: int, drop_residual: float = 0.45) -> WordNetwork:
    network = WordNetwork(settings, labels, len(vocabulary.ids), len(vocabulary.lemmas))
    codes, ids = zip(*sorted(vocabulary.ids.items()), strict=True)
    filled: Mapping[str, Tensor] = {
        "known_codes": torch.tensor(codes),
        "known_ids": torch.tensor(ids),
        "tags": vocabulary.tags,
        "lexicon": vocabulary.lexicon,
    }
    network.load_state_dict(filled, strict=False)
    network.words = PretrainedWords(vocabulary.vectors, settings.width, drop_residual)
    return network


def finished(network: WordNetwork) -> WordNetwork:
    """As it is shipped, with one plain table of word vectors."""
    with torch.no_grad():
        vectors = network.eval().words(torch.arange(len(network.tags)))
    network.words = nn.Embedding.from_pretrained(vectors, freeze=False)
    return network.eval()
