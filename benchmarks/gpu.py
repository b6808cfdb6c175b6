"""The networks on a device against one CPU core, from codes alone: it needs neither Qt nor fugashi."""

import argparse
import time

import numpy as np
import torch

from benchmarks.scoring import print_header, print_row
from sentdesk.models.card import BUNDLED, find_model
from sentdesk.models.devices import choose_device
from sentdesk.models.model import Model
from sentdesk.models.readers import Encoded


def timed(model: Model, encoded: Encoded) -> tuple[float, torch.Tensor]:
    """The network alone, once it is warm: the n-gram term always runs on the CPU."""
    model.ngrams = None
    model.logits(encoded)
    started = time.perf_counter()
    labels = model.logits(encoded).argmax(1)
    return time.perf_counter() - started, labels


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="auto")
    parser.add_argument("--rows", type=int, default=50_000)
    arguments = parser.parse_args()
    device, random = choose_device(arguments.device), np.random.default_rng(0)
    torch.set_num_threads(1)
    print_header("model", "device", "rows/s", "times one core", "same labels")
    for name in BUNDLED:
        on_cpu, on_device = Model.load(find_model(name)), Model.load(find_model(name), device)
        known = on_cpu.network.known_codes.numpy() if on_cpu.card.language == "ja" else np.r_[97:123, [32] * 5]
        lengths = 1 + random.gamma(2.5, 28, arguments.rows).astype(np.int64)
        encoded = Encoded(random.choice(known, lengths.sum()).astype(np.uint32), lengths, lengths > 0)
        (slow, expected), (quick, labels) = timed(on_cpu, encoded), timed(on_device, encoded)
        same = (labels == expected).float().mean()
        print_row(name, on_device.device, f"{arguments.rows / quick:,.0f}", f"{slow / quick:.1f}", f"{same:.2%}")


if __name__ == "__main__":
    main()
