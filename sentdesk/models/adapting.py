"""Learning from the analyst's labels: fine-tuning a base model, or starting one for their own label set."""

import copy
import math
from collections.abc import Generator, Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import nn

from sentdesk.messages import Message
from sentdesk.models.card import Card
from sentdesk.models.lesson import Lesson
from sentdesk.models.model import Model
from sentdesk.models.networks import CharacterNetwork, WordNetwork
from sentdesk.models.ngrams import Ngrams
from sentdesk.models.readers import Encoded
from sentdesk.models.settings import Settings
from sentdesk.models.training import RULED_OUT, Examples, Schedule, one_hot, train

OWN_SETTINGS = Settings("character", width=64, hidden=48, ngrams=5, ngram_bits=18)
H = dict(
    per=6,
    least=200,
    sure=0.8,
    rate=2e-3,
    epochs=4,
    C=3.0,
    alpha=0.5,
    beta=0.6,
    steps=60,
    aw=1.0,
    own_rate=5e-3,
    own_C=30.0,
    own_net=0.4,
    own_steps=400,
    full=0,
)


def adapt(base: Model | None, lesson: Lesson, device: str = "cpu") -> Generator[float, None, Model]:
    torch.manual_seed(lesson.seed)
    labels = len(lesson.labels)
    language = base.card.language if base else lesson.language
    settings = base.network.settings if base else replace(OWN_SETTINGS, fold_spelling=language != "any")
    reader = settings.reader(language)
    labelled = reader.encode(lesson.texts)
    yield 0.02
    unlabelled = reader.encode(lesson.unlabelled)
    yield 0.04
    card = Card(lesson.name, "own", language, list(lesson.labels), {}, str(Message("Trained on the analyst's own labels.")))
    truth = one_hot(lesson.truth, labels)
    examples = Examples(labelled, truth, torch.ones(len(truth)), torch.zeros_like(truth))
    inherited = sorted({label for label in lesson.inherits if label >= 0})
    anchored = len(inherited) > 1
    model = (
        _relabelled(base, card, lesson.inherits) if base else Model(card, CharacterNetwork(settings, labels), None, {})
    )
    if anchored:
        examples = _with_anchors(model, examples, unlabelled, inherited)
    yield 0.06

    # The n-gram term learns apart from the network: their mistakes then differ, and the sum beats both.
    if anchored and model.ngrams:
        before = examples.offsets + H["alpha"] * model.logits(examples.encoded)
        change = H["beta"] * model.ngrams.change_for(examples._replace(offsets=before), H["C"])
        examples = examples._replace(offsets=examples.offsets + model.ngrams.logits(examples.encoded))
        model.ngrams.table += change
    elif settings.ngrams:
        model.ngrams = Ngrams.trained(settings, examples, H["own_C"])
    yield 0.1
    if isinstance(model.network, WordNetwork):
        model.network.learn_words(labelled.codes)
    for share in train(model.network, examples, _schedule(len(examples.targets), anchored, lesson.seed), device):
        yield 0.1 + 0.9 * share
    if not anchored:
        model.scale(network=H["own_net"] if not base else 0.6)
    return model


def _schedule(rows: int, anchored: bool, seed: int) -> Schedule:
    steps = math.ceil(rows / 32)
    if anchored:
        return Schedule(max(2, min(H["epochs"], 4000 // steps)), H["rate"], weight_decay=0, seed=seed)
    return Schedule(max(3, min(30, math.ceil(H["own_steps"] / steps))), H["own_rate"], seed=seed)


def _relabelled(base: Model, card: Card, inherits: Sequence[int]) -> Model:
    """A copy of `base` that gives the card's labels. `inherits` says which of them each of its own became."""
    moves = torch.zeros(len(card.labels), len(inherits))
    for old, new in enumerate(inherits):
        if new >= 0:
            moves[new, old] = 1 / inherits.count(new)
    network = copy.deepcopy(base.network)
    head, network.head = network.head, nn.Linear(network.head.in_features, len(card.labels))
    network.head.load_state_dict({"weight": moves @ head.weight, "bias": moves @ head.bias})
    ngrams = copy.copy(base.ngrams)
    if ngrams:
        ngrams.table = torch.cat([ngrams.table[:, :-1] @ moves.T, ngrams.table[:, -1:]], dim=1)
    card.base, card.sources = base.card.base or base.card.name, base.card.sources
    if card.labels == base.card.labels:
        card.task, card.description = base.card.task, str(Message("Retrained on the analyst's labels."))
    return Model(card, network, ngrams, base.dictionaries)


def _with_anchors(model: Model, labelled: Examples, unlabelled: Encoded, inherited: list[int]) -> Examples:
    """Adds rows that the model is sure of, with its own probabilities as their targets.

    Analysts mostly label mistakes. Alone, those teach a model to say the opposite of what it said.
    """
    others = torch.full((labelled.targets.shape[1],), RULED_OUT)
    others[inherited] = 0  # an anchor says nothing of a label that the base never knew
    said = (model.logits(labelled.encoded) + others).argmax(1)
    corrections = int((labelled.targets.gather(1, said[:, None]) == 0).sum())
    confirmations = len(said) - corrections
    wanted = max(H["least"], H["per"] * corrections - confirmations)
    probabilities = (model.logits(unlabelled) + others).softmax(1)
    sure = np.flatnonzero((probabilities.amax(1).numpy() >= H["sure"]) & unlabelled.readable)[:wanted]
    weight = H["aw"] * min(4, wanted / max(1, len(sure)))
    anchors = Examples(
        unlabelled.take(sure), probabilities[sure], torch.full((len(sure),), weight), others.expand(len(sure), -1)
    )
    return Examples.joined([labelled, anchors])
