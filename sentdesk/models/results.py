"""A model's explanation of one text. Plain data, so that it can cross to a process without torch."""

from typing import NamedTuple

from sentdesk.text.spans import Match


class Word(NamedTuple):
    start: int
    end: int
    attention: float  # sums to one over the row
    # For the strong words of a detailed explanation: the label that the word pushes towards, and by how much.
    towards: str = ""
    push: float = 0.0


class Sentence(NamedTuple):
    start: int
    end: int
    label: str
    confidence: float


class Explanation(NamedTuple):
    words: list[Word]
    matches: list[Match]
    sentences: list[Sentence]  # empty unless detailed
