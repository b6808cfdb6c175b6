"""An old model against a new one, and whether the new one may be switched on."""

import math
from dataclasses import asdict, dataclass
from typing import Any, Literal, Self

import numpy as np

from sentdesk.insights.intervals import wilson
from sentdesk.messages import Message
from sentdesk.models.metrics import Indices, confusion, precision_recall_f1

Verdict = Literal["first", "better", "worse", "same", "cannot tell", "unstable"]

FEWEST_SPOT_ROWS = 20
# Of the rows that the old model was sure of, the share that sound retraining may flip.
MOST_FLIPS = 0.05
SURE = 0.9

WORDS: dict[Verdict, Message] = {
    "first": Message("This is the first model for these labels."),
    "better": Message("The new model is better on the spot check, and is switched on."),
    "worse": Message("The new model is worse on the spot check, so it is not switched on."),
    "same": Message("The spot check has too few labels to tell the two models apart. The new one is switched on."),
    "cannot tell": Message(
        "Without a spot check there is no telling yet whether the new model is better. "
        "It agrees with the old one where that was sure, and is switched on."
    ),
    "unstable": Message(
        "The new model changes many labels that the old one was sure of, so it is not switched on. "
        "A spot check will tell which is right."
    ),
}


@dataclass(frozen=True)
class Scores:
    accuracy: float
    low: float
    high: float
    precision: list[float]  # by label, as is the rest
    recall: list[float]
    confusion: list[list[int]]  # the analyst's label down, the model's across

    @classmethod
    def of(cls, truth: Indices, said: Indices, labels: int) -> Self:
        matrix = confusion(truth, said, labels)
        precision, recall, _ = precision_recall_f1(matrix)
        return cls(*wilson(int(matrix.trace()), len(truth)), precision.tolist(), recall.tolist(), matrix.tolist())


@dataclass(frozen=True)
class Comparison:
    """Stored with the version that it judged."""

    verdict: Verdict
    labels: list[str]
    trained_on: int
    # Only `spot check` scores estimate accuracy on the file. `held out` ones are of labels that the analyst chose
    # to give, scored by a twin of the new model that was trained without them.
    basis: Literal["spot check", "held out", "none"]
    rows: int
    old: Scores | None
    new: Scores | None
    fixed: list[int]  # ids of the compared rows that flipped to the analyst's label
    broken: list[int]  # and away from it
    sure_rows: int  # unlabelled rows, not trained on, that the old model was sure of
    sure_flipped: list[int]

    @property
    def accepted(self) -> bool:
        return self.verdict not in ("worse", "unstable")

    @property
    def words(self) -> Message:
        return WORDS[self.verdict]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        scores = {side: Scores(**fields[side]) if fields[side] else None for side in ("old", "new")}
        return cls(**{**fields, **scores})


def chance_of(at_least: int, flips: int) -> float:
    """That so many of the flips go one way, if the two models are equally good: McNemar's exact test."""
    return float(sum(math.comb(flips, count) for count in range(at_least, flips + 1)) / 2**flips)


def judge(spot_rows: int, fixed: int, broken: int, sure_rows: int, sure_flipped: int) -> Verdict:
    """`fixed` and `broken` count spot-check rows alone: the old model gets every correction wrong by construction."""
    # It takes less evidence to hold a model back than to praise it.
    if chance_of(broken, fixed + broken) < 0.1:
        return "worse"
    if chance_of(fixed, fixed + broken) < 0.05:
        return "better"
    vouched_for = spot_rows >= FEWEST_SPOT_ROWS and fixed > broken + 1
    if sure_rows and not vouched_for and wilson(sure_flipped, sure_rows).low > MOST_FLIPS:
        return "unstable"
    return "same" if spot_rows >= FEWEST_SPOT_ROWS else "cannot tell"


def flips(ids: Indices, truth: Indices, old: Indices, new: Indices) -> tuple[list[int], list[int]]:
    """The rows that the new model fixed, and those that it broke."""
    was, now = np.equal(old, truth), np.equal(new, truth)
    return ids[now & ~was].tolist(), ids[was & ~now].tolist()
