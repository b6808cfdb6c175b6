"""The shipped BiLSTM and its n-gram term, trained on the labelled rows and on what the teachers labelled."""

import random

import torch

from recipes import examples
from recipes.corpora import Row, kept
from recipes.japanese import texts
from recipes.japanese.stitching import stitched
from recipes.japanese.teaching import Logits
from recipes.japanese.vocabulary import Vocabulary, finished, new_network
from sentdesk.models.card import Card
from sentdesk.models.model import Dictionaries, Model
from sentdesk.models.ngrams import Ngrams
from sentdesk.models.readers import WordReader
from sentdesk.models.settings import Settings
from sentdesk.models.training import Examples, Schedule

SETTINGS = Settings("word", width=64, hidden=48, dropout=0.15, ngrams=3, ngram_damping=900)
SCHEDULE = Schedule(epochs=6, rate=5e-3, batch_rows=128, hide=0.1, weight_decay=0.05)
# Whole reviews are few, and count for more than sentences.
SOURCE_WEIGHTS = {"webis": 2.5, "products": 2.5, "travel": 1.5}
# Rows labelled by their writer say less than a teacher's odds do: the two are mixed where there are both.
TEACHER_SHARE = 0.5
REHEARSED_ROWS = 800
NETWORK_WEIGHT, NGRAM_WEIGHT = 0.8, 0.4


def train_student(
    card: Card,
    sources: dict[str, list[Row]],
    taught: list[Logits],
    vocabulary: Vocabulary,
    dictionaries: Dictionaries,
    settings: Settings = SETTINGS,
    schedule: Schedule = SCHEDULE,
) -> Model:
    reader, said = WordReader(), {text: logits for stage in taught for text, logits in stage.items()}
    said |= stitched(kept(sources["webis"]), said, 20_000) | stitched(kept(sources["products"]), said, 6000)
    parts = []
    for name, rows in ((name, kept(rows)) for name, rows in sources.items()):
        part = examples.of_rows(reader, rows, card.labels, SOURCE_WEIGHTS.get(name, 1.0))
        for row, target in zip(rows, part.targets, strict=True):
            if logits := said.pop(row.text, None):
                target.lerp_(torch.tensor(logits).softmax(0), TEACHER_SHARE)
        parts.append(part)
    ngrams = Ngrams.trained(settings, Examples.joined(parts), freedom=10)
    parts.append(examples.of_logits(reader, said))
    parts.append(examples.of_rows(reader, texts.joined_reviews(kept(sources["written"]), 3000), card.labels))
    torch.manual_seed(schedule.seed)
    network = new_network(vocabulary, settings, len(card.labels))
    examples.fit(network, Examples.joined(parts), schedule)
    model = Model(card, finished(network), ngrams, dictionaries)
    model.scale(NETWORK_WEIGHT, NGRAM_WEIGHT)
    own = [row.text for name in ("written", "travel") for row in kept(sources[name])]
    model.rehearsal = reader.encode(random.Random(0).sample(own, REHEARSED_ROWS))
    return model
