"""Choosing where the networks run."""

import copy
from collections.abc import Callable

import torch

from sentdesk.messages import UserError
from sentdesk.models.networks import Network


def choose_device(wanted: str = "auto") -> str:
    present: dict[str, Callable[[], bool]] = {
        "cuda": torch.cuda.is_available,
        "mps": torch.backends.mps.is_available,
        "cpu": lambda: True,
    }
    if wanted == "auto":
        return next(device for device, is_present in present.items() if is_present())
    if wanted not in present or not present[wanted]():
        raise UserError("This computer has no {device} device. Choose auto or cpu.", device=wanted)
    return wanted


def copy_to(network: Network, device: str) -> Network:
    # TF32's short mantissa would make a row's score depend on its batch.
    torch.backends.cudnn.allow_tf32 = False
    return copy.deepcopy(network).to(device)


def is_out_of_memory(error: RuntimeError) -> bool:
    return isinstance(error, torch.OutOfMemoryError) or "out of memory" in str(error)
