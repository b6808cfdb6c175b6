"""The one training loop, for recipes, retraining and own label sets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor

from sentdesk.models import batching, devices
from sentdesk.models.networks import Network
from sentdesk.models.readers import Encoded

RULED_OUT = -1e4


class Examples(NamedTuple):
    encoded: Encoded
    targets: Tensor  # rows by labels, each row summing to one
    weights: Tensor
    offsets: Tensor  # added to the logits: another term's, or RULED_OUT

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        encoded, *tensors = zip(*parts, strict=True)
        return cls(Encoded.joined(encoded), *map(torch.cat, tensors))


@dataclass(frozen=True)
class Schedule:
    epochs: int
    rate: float
    batch_rows: int = 32
    hide: float = 0.1  # the share of words or characters hidden from each example
    weight_decay: float = 0.01
    seed: int = 0


def one_hot(labels: list[int], size: int) -> Tensor:
    return torch.eye(size)[torch.tensor(labels, dtype=torch.int64)]


def train(network: Network, examples: Examples, schedule: Schedule, device: str = "cpu") -> Iterator[float]:
    """Train `network` in place, yielding the share done. A GPU trains a copy, so its failure spoils nothing."""
    if device == "cpu":
        yield from _train(network, examples, schedule, device)
    else:
        twin = devices.copy_to(network, device)
        yield from _train(twin, examples, schedule, device)
        network.load_state_dict(twin.state_dict())
    network.eval()


def _train(network: Network, examples: Examples, schedule: Schedule, device: str) -> Iterator[float]:
    torch.manual_seed(schedule.seed)
    random = np.random.default_rng(schedule.seed)
    ids, lengths = network.ids(examples.encoded.codes), examples.encoded.lengths
    targets, offsets = examples.targets.to(device), examples.offsets.to(device)
    weights = (examples.weights / examples.weights.mean()).to(device)
    trained = [weight for weight in network.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(trained, schedule.rate, weight_decay=schedule.weight_decay, fused=True)
    network.train()
    for epoch in range(schedule.epochs):
        groups = batching.like_lengths(lengths, 256 * schedule.batch_rows, schedule.batch_rows, random)
        groups = [groups[place] for place in random.permutation(len(groups))]
        for step, (rows, batch) in enumerate(zip(groups, batching.padded(ids, lengths, groups, lengths), strict=True)):
            done = (epoch + (step + 0.5) / len(groups)) / schedule.epochs
            # Falling to zero does what averaging the last weights would, without a second copy of them.
            optimiser.param_groups[0]["lr"] = schedule.rate * min(done / 0.03, 1 - done)
            inputs, chosen = torch.from_numpy(batch).to(device), torch.from_numpy(rows).to(device)
            hidden = (torch.rand(inputs.shape, device=device) < schedule.hide) & (inputs > 0)
            logits = network(torch.where(hidden, network.blanked(inputs), inputs)) + offsets[chosen]
            losses = -(logits.log_softmax(1) * targets[chosen]).sum(1)
            optimiser.zero_grad()
            ((losses * weights[chosen]).sum() / schedule.batch_rows).backward()
            optimiser.step()
            yield done
