"""Learning from the analyst's labels: fine-tuning a base model, or starting one for their own label set."""

import copy
import math
from collections.abc import Generator, Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn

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
_TRAINED = Message("Trained on the analyst's own labels.")
_RETRAINED = Message("Retrained on the analyst's labels.")

# About one row in ten is a mistake, so each correction stands for ten rows that the model had right.
_ANCHORS_PER_CORRECTION = 10
_FEWEST_ANCHORS = 400
_HEAVIEST_ANCHOR = 4.0  # in a file too small to give them all
_ANCHOR_CONFIDENCE = 0.7
_REHEARSAL_WEIGHT = 0.5

Learning = Generator[float, None, Model]


def adapt(base: Model | None, lesson: Lesson, device: str = "cpu") -> Learning:
    """Yields the share done, and returns a new model. In both ways of learning, the n-gram term learns apart from
    the network: their mistakes then differ, and the sum beats both."""
    torch.manual_seed(lesson.seed)
    card = Card(lesson.name, "own", base.card.language if base else lesson.language, lesson.labels, {}, str(_TRAINED))
    if base:
        model = _relabelled(base, card, lesson.inherits)
    else:
        settings = replace(OWN_SETTINGS, fold_spelling=card.language != "any")
        model = Model(card, CharacterNetwork(settings, len(card.labels)), None, {})
    truth = one_hot(lesson.truth, len(card.labels))
    examples = Examples(model.reader.encode(lesson.texts), truth, torch.ones(len(truth)), torch.zeros_like(truth))
    yield 0.0
    if isinstance(model.network, WordNetwork):
        model.network.learn_words(examples.encoded.codes)
    inherited = sorted({label for label in lesson.inherits if label >= 0})
    if len(inherited) < 2:
        return (yield from _learn_new_labels(model, examples, lesson.seed, device))
    examples = _with_anchors(model, examples, model.reader.encode(lesson.unlabelled), inherited)
    yield 0.0
    return (yield from _fine_tune(model, examples, lesson.seed, device))


def _fine_tune(model: Model, examples: Examples, seed: int, device: str) -> Learning:
    if ngrams := model.ngrams:
        # Shown only half of what the model says, the term also learns what this file confirms.
        change = ngrams.change_for(examples._replace(offsets=examples.offsets + model.logits(examples.encoded) / 2), 3)
        examples = examples._replace(offsets=examples.offsets + ngrams.logits(examples.encoded))
        ngrams.table += change
    epochs = 4 if len(examples.targets) < 30_000 else 2
    yield from train(model.network, examples, Schedule(epochs, 3e-3, weight_decay=0, seed=seed), device)
    return model


def _learn_new_labels(model: Model, examples: Examples, seed: int, device: str) -> Learning:
    settings = model.network.settings
    if settings.ngrams:
        model.ngrams = Ngrams.trained(settings, examples, freedom=30)
    # A few labels need many passes to make enough steps.
    epochs = max(3, min(30, math.ceil(12_000 / len(examples.targets))))
    yield from train(model.network, examples, Schedule(epochs, 5e-3, seed=seed), device)
    # A network that began from nothing is surer than it should be.
    model.scale(network=0.6 if model.card.base else 0.3)
    model.rehearsal = None
    return model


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
        card.task, card.description = base.card.task, str(_RETRAINED)
    model = Model(card, network, ngrams, base.dictionaries)
    model.rehearsal = base.rehearsal
    return model


def _with_anchors(model: Model, labelled: Examples, unlabelled: Encoded, inherited: list[int]) -> Examples:
    """Adds rows that the model is sure of, with its own probabilities as their targets.

    Analysts mostly label mistakes. Alone, those teach a model to say the opposite of what it said.
    """
    others = torch.full((labelled.targets.shape[1],), RULED_OUT)
    others[inherited] = 0  # an anchor says nothing of a label that the base never knew

    def anchors(encoded: Encoded, targets: Tensor, weight: float) -> Examples:
        return Examples(encoded, targets, torch.full((len(targets),), weight), others.expand(len(targets), -1))

    said = (model.logits(labelled.encoded) + others).argmax(1)
    corrections = int((labelled.targets.gather(1, said[:, None]) == 0).sum())
    confirmations = len(said) - corrections
    wanted = max(_FEWEST_ANCHORS, _ANCHORS_PER_CORRECTION * corrections - confirmations)
    probabilities = (model.logits(unlabelled) + others).softmax(1)
    sure = np.flatnonzero((probabilities.amax(1).numpy() >= _ANCHOR_CONFIDENCE) & unlabelled.readable)[:wanted]
    weight = min(_HEAVIEST_ANCHOR, wanted / max(1, len(sure)))
    parts = [labelled, anchors(unlabelled.take(sure), probabilities[sure], weight)]
    if general := model.rehearsal:
        parts.append(anchors(general, (model.logits(general) + others).softmax(1), _REHEARSAL_WEIGHT))
    return Examples.joined(parts)
