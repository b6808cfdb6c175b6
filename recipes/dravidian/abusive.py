"""The dictionary of abusive words, derived from the training rows."""

import json
from collections import Counter
from collections.abc import Sequence

from recipes.corpora import OWN_DATA, Row
from sentdesk.insights.intervals import wilson
from sentdesk.text import roman
from sentdesk.text.spans import Polarity


def candidates(rows: Sequence[Row], least_share: float) -> list[str]:
    """Words, commonest first, that are found in offensive comments far more than chance would have it."""
    seen: Counter[str] = Counter()
    offensive: Counter[str] = Counter()
    for row in rows:
        words = set(roman.words(row.text))
        seen.update(words)
        offensive.update(words if row.label == "offensive" else ())
    ordered = sorted(offensive, key=lambda word: (-offensive[word], word))
    return [word for word in ordered if wilson(offensive[word], seen[word]).low >= least_share]


def dictionary(language: str, rows: Sequence[Row]) -> dict[str, Polarity]:
    """Counts cannot tell an insult from its target, so a candidate must also begin with a stem of abuse.

    The stems are model-labelled, and none is the name of a person, a caste, a religion or a gender.
    """
    stems = tuple(json.loads((OWN_DATA / "abusive-stems.json").read_text(encoding="utf-8"))[language].split())
    return {word: "abusive" for word in sorted(candidates(rows, 0.2)) if f"{word}$".startswith(stems)}
