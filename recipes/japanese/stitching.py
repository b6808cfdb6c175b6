"""New long reviews, stitched from sentences that a teacher labelled.

The real reviews are so few that the BiLSTM learns them by heart. A regression fitted on them says how sentences'
odds add up to a verdict, and so labels any number of stitched ones at no further cost in teaching.
"""

import random

import numpy as np
from sklearn.linear_model import LogisticRegression

from recipes.corpora import Row
from recipes.japanese.teaching import Logits
from recipes.japanese.texts import sentences_of

_NOT_NEUTRAL = -4.0


def _features(sentences: list[str], said: Logits) -> list[float]:
    odds = np.exp([said[sentence] for sentence in sentences])
    positive, _, negative = (odds / odds.sum(axis=1, keepdims=True)).T
    # An opinion held weakly, or a sentence with none, counts for little.
    leaning = np.log((positive + 0.03) / (negative + 0.03))
    root = len(leaning) ** 0.5
    return [leaning[0], leaning[-1], leaning.clip(min=0).sum() / root, leaning.clip(max=0).sum() / root]


def stitched(rows: list[Row], said: Logits, count: int) -> Logits:
    reviews = [([part for part in sentences_of(row.text) if part in said], row.label) for row in rows]
    reviews = [(parts, label) for parts, label in reviews if len(parts) > 1 and label != "neutral"]
    regression = LogisticRegression().fit(
        [_features(parts, said) for parts, _ in reviews], [label == "positive" for _, label in reviews]
    )
    generator, made = random.Random(0), []
    for _ in range(count):
        (one, _), (other, _) = generator.sample(reviews, 2)
        body = generator.sample(one[1:], min(len(one) - 1, generator.randint(1, 6)))
        for part in generator.sample(other, min(len(other), generator.randint(1, 2))):
            body.insert(generator.randint(0, len(body)), part)
        made.append(one[: generator.random() < 0.7] + body)
    odds = regression.decision_function([_features(parts, said) for parts in made]).tolist()
    return {"\n".join(parts): [odd / 2, _NOT_NEUTRAL, -odd / 2] for parts, odd in zip(made, odds, strict=True)}
