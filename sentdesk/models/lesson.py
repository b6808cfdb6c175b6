"""What one training run learns from. Plain data, so that it can be sent to a worker."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

# Past these, more rows cost time and memory and add next to nothing.
MOST_LABELLED = 100_000
MOST_UNLABELLED = 4000


@dataclass(frozen=True)
class Lesson:
    name: str
    labels: list[str]
    texts: list[str]
    truth: list[int]  # indices into labels
    unlabelled: list[str]  # a random sample of the file's other rows
    inherits: list[int]  # for each of the base model's labels, the index of the label that it became, or -1
    language: str = "any"  # of a model that has no base
    seed: int = 0

    def without(self, places: Collection[int]) -> Self:
        kept = [place for place in range(len(self.texts)) if place not in places]
        return replace(self, texts=[self.texts[place] for place in kept], truth=[self.truth[place] for place in kept])
