"""These need neither Qt nor fugashi: they start from codes."""

import numpy as np
import pytest
import torch

from sentdesk.messages import UserError
from sentdesk.models import devices
from sentdesk.models.card import BUNDLED, WEIGHTS, Card, find_model
from sentdesk.models.model import Model
from sentdesk.models.networks import CharacterNetwork, WordNetwork
from sentdesk.models.ngrams import Ngrams
from sentdesk.models.readers import Encoded
from sentdesk.models.settings import Settings
from sentdesk.models.training import Examples, Schedule, one_hot, train

GPU = devices.choose_device()
needs_gpu = pytest.mark.skipif(GPU == "cpu", reason="no GPU")
VARIANTS = [
    Settings("word", ngrams=2, ngram_bits=12),
    Settings("word", attention="none", max_pool=False, word_features=False, pos_lstm=True, counts="wj"),
    Settings("character", ngrams=4, ngram_bits=12, fold_spelling=True),
    Settings("character", attention="last-state", max_pool=False),
]


def toy_examples(rows=300):
    """A row is of the second label when it holds the code 120."""
    random = np.random.default_rng(0)
    codes = [random.integers(97, 110, random.integers(1, 25)).astype(np.uint32) for _ in range(rows)]
    for row in codes[1::2]:
        row[random.integers(len(row))] = 120
    targets = one_hot([row % 2 for row in range(rows)], 2)
    return Examples(Encoded.of(codes), targets, torch.ones(rows), torch.zeros_like(targets))


def toy_model(settings, device="cpu"):
    torch.manual_seed(0)
    examples = toy_examples()
    if settings.unit == "word":
        network = WordNetwork(settings, 2, codes=1, words=33)
        network.learn_words(examples.encoded.codes)
    else:
        network = CharacterNetwork(settings, 2)
    list(train(network, examples, Schedule(8, 1e-2, hide=0), device))
    ngrams = Ngrams.trained(settings, examples, 5) if settings.ngrams else None
    return Model(Card("toy", "own", "any", ["a", "b"], {}), network, ngrams, {})


def bundled_rows(model, count):
    random = np.random.default_rng(0)
    known = model.network.known_codes.numpy() if model.card.language == "ja" else np.r_[97:123, [32] * 5]
    return Encoded.of([random.choice(known, random.integers(1, 150)).astype(np.uint32) for _ in range(count)])


def accuracy(model):
    examples = toy_examples()
    return (model.logits(examples.encoded).argmax(1) == examples.targets.argmax(1)).float().mean()


@pytest.mark.parametrize("settings", VARIANTS)
def test_each_variant_learns_ignores_its_batch_and_survives_saving(settings, tmp_path):
    model, encoded = toy_model(settings), toy_examples(40).encoded
    assert accuracy(model) > 0.95
    alone = torch.cat([model.logits(encoded.take(np.array([row]))) for row in range(40)])
    assert torch.allclose(alone, model.logits(encoded), atol=1e-4)
    model.save(tmp_path)
    assert torch.allclose(Model.load(tmp_path).logits(encoded), alone, atol=0.05)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_row_scores_the_same_alone_and_in_any_batch(name):
    model = Model.load(find_model(name))
    encoded = bundled_rows(model, 200)
    together = model.score(encoded).probabilities
    for rows in (np.array([7]), np.arange(0, 200, 9), np.arange(200)[::-1]):
        assert np.allclose(model.score(encoded.take(rows)).probabilities, together[rows], atol=1e-5)


def test_a_damaged_bundle_is_refused(tmp_path):
    toy_model(VARIANTS[3]).save(tmp_path)
    (tmp_path / WEIGHTS).write_bytes(b"not weights")
    with pytest.raises(UserError, match="damaged"):
        Model.load(tmp_path)


@pytest.mark.parametrize(("error", "device"), [(torch.OutOfMemoryError(), "cuda"), (RuntimeError("lost"), "cpu")])
def test_out_of_memory_halves_the_batch_and_failure_falls_back(error, device, monkeypatch):
    model = Model.load(find_model("ta-offensive"))
    encoded = bundled_rows(model, 20)
    expected, run_on_cpu = model.logits(encoded), Model.load(find_model("ta-offensive"))._run_batches

    def pretend(*arguments):
        if model.device == "cuda" and model._cells > 100_000:
            raise error
        return run_on_cpu(*arguments)

    monkeypatch.setattr(model, "_run_batches", pretend)
    model.move("cuda")
    assert torch.allclose(model.logits(encoded), expected)
    assert model.device == device


@needs_gpu
@pytest.mark.parametrize("name", BUNDLED)
def test_the_gpu_gives_the_cpus_labels(name):
    on_cpu, on_gpu = Model.load(find_model(name)), Model.load(find_model(name), GPU)
    encoded = bundled_rows(on_cpu, 5000)
    assert (on_cpu.logits(encoded).argmax(1) == on_gpu.logits(encoded).argmax(1)).float().mean() >= 0.999
    assert on_gpu.device == GPU


@needs_gpu
@pytest.mark.parametrize("settings", VARIANTS)
def test_the_gpu_trains(settings):
    assert accuracy(toy_model(settings, GPU)) > 0.95
