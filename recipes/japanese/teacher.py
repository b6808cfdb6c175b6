"""XLM-R, fine-tuned on the training files. It only labels text for the BiLSTM, and is not shipped."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from tqdm import tqdm
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from recipes.corpora import Row

ENCODER = "FacebookAI/xlm-roberta-base"
LABELS = ["positive", "neutral", "negative"]
FROZEN_LAYERS = 3
# A review's verdict is usually in its title or its last lines.
HEAD_TOKENS, TAIL_TOKENS = 64, 64


class Teacher:
    def __init__(self, source: str | Path = ENCODER) -> None:
        torch.manual_seed(0)
        self.tokenizer = AutoTokenizer.from_pretrained(ENCODER)
        self.network = AutoModelForSequenceClassification.from_pretrained(
            source, num_labels=len(LABELS), attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )

    def _batches(self, texts: Sequence[str], tokens: int) -> list[tuple[list[int], dict[str, torch.Tensor]]]:
        encoded = [
            ids if len(ids) <= HEAD_TOKENS + TAIL_TOKENS else ids[:HEAD_TOKENS] + ids[-TAIL_TOKENS:]
            for ids in self.tokenizer(list(texts), verbose=False)["input_ids"]
        ]
        groups: list[list[int]] = [[]]
        for row in sorted(range(len(texts)), key=lambda row: (len(encoded[row]), random.random())):
            if (len(groups[-1]) + 1) * max(len(encoded[row]), 24) > tokens:
                groups.append([])
            groups[-1].append(row)
        return [
            (group, self.tokenizer.pad({"input_ids": [encoded[row] for row in group]}, return_tensors="pt"))
            for group in groups
        ]

    def fit(self, rows: Sequence[Row], rate: float) -> None:
        random.seed(0)
        encoder = self.network.roberta
        for frozen in (encoder.embeddings, *encoder.encoder.layer[:FROZEN_LAYERS]):
            frozen.requires_grad_(False)
        weights = [weight for weight in self.network.parameters() if weight.requires_grad]
        optimiser = torch.optim.AdamW(weights, lr=rate, fused=True)
        batches = self._batches([row.text for row in rows], tokens=1536)
        random.shuffle(batches)
        steps = len(batches)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / (0.08 * steps), 1.05 - step / steps)
        )
        self.network.train()
        progress, running = tqdm(batches, "teacher", mininterval=30), 1.0
        for group, inputs in progress:
            with torch.autocast("cpu", torch.bfloat16):
                logits = self.network(**inputs).logits
            targets = torch.tensor([LABELS.index(rows[row].label) for row in group])
            loss = torch.nn.functional.cross_entropy(logits.float(), targets)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            running += 0.03 * (loss.item() - running)
            progress.set_postfix(loss=running, refresh=False)

    @torch.inference_mode()
    def logits(self, texts: Sequence[str]) -> NDArray[np.float32]:
        network = self.network.eval().to(torch.bfloat16)
        logits = np.zeros((len(texts), len(LABELS)), np.float32)
        for group, inputs in tqdm(self._batches(texts, tokens=1536), "labelling", mininterval=30):
            logits[group] = network(**inputs).logits.float().numpy()
        return logits
