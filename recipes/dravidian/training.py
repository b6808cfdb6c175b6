"""The sub-word network with an n-gram term, which also teaches the network what single words mean."""

import random
from collections.abc import Sequence

import torch

from recipes import examples
from recipes.corpora import Row
from sentdesk.models.card import Card
from sentdesk.models.model import Model
from sentdesk.models.networks import CharacterNetwork
from sentdesk.models.ngrams import Ngrams
from sentdesk.models.settings import Settings
from sentdesk.models.training import Examples, Schedule

LABELS = ["offensive", "not-offensive"]
SETTINGS = Settings(
    "character", width=128, character_width=24, dropout=0.2, ngrams=5, ngram_bits=20, fold_spelling=True
)
EXCERPTS = 60_000
NETWORK_WEIGHT, NGRAM_WEIGHT = 0.4, 0.75


def train_model(card: Card, rows: Sequence[Row], weights: Sequence[float], freedom: float, lean: float = 0.0) -> Model:
    """`lean` is added to the log odds of `offensive`, so that one half is the threshold for every file."""
    reader = SETTINGS.reader(card.language)
    labelled = examples.of_rows(reader, rows, LABELS)._replace(weights=torch.tensor(weights))
    ngrams = Ngrams.trained(SETTINGS, labelled, freedom)

    # On whole comments alone, the network learns each source's style. Short runs of words make it learn the words.
    generator, runs = random.Random(0), []
    chances = (labelled.weights * (1 + labelled.targets[:, 0])).tolist()
    for row in generator.choices(rows, chances, k=EXCERPTS):
        words = row.text.split()
        first = generator.randrange(max(1, len(words)))
        runs.append(" ".join(words[first : first + generator.choice([1, 2, 3, 5, 8])]))
    encoded = reader.encode(runs)
    targets = ngrams.logits(encoded).softmax(1)
    taught = Examples(encoded, targets, torch.ones(len(runs)), torch.zeros_like(targets))

    torch.manual_seed(0)
    network = CharacterNetwork(SETTINGS, len(LABELS))
    examples.fit(network, Examples.joined([labelled, taught]), Schedule(epochs=5, rate=6e-3, batch_rows=96, hide=0.03))
    model = Model(card, network, ngrams, {})
    model.scale(NETWORK_WEIGHT, NGRAM_WEIGHT)
    network.head.bias.data[0] += lean
    return model
