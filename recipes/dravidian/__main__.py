"""Rebuild `ta-offensive` and `ml-offensive`. docs/models.md says where each source comes from."""

import argparse
from pathlib import Path

from benchmarks.accuracy import offensive_scores
from recipes.corpora import read_shared
from recipes.dravidian import abusive, groups
from recipes.dravidian.training import LABELS, train_model
from sentdesk.models.card import Card
from sentdesk.models.model import Model
from sentdesk.paths import resource

# Each file's weight for its offensive and its other rows, chosen on a quarter of the training files.
WEIGHTS = {
    "ta": {"train-hasoc2": (3.0, 3.0), "train-youtube": (1.5, 1.0)},
    "ml": {
        "train-hasoc1": (2.0, 1.0),
        "dev-hasoc1": (2.0, 1.0),
        "train-hasoc2": (1.0, 1.0),
        "train-youtube": (0.3, 0.3),
    },
}
FREEDOM = {"ta": 2.0, "ml": 4.0}
LEAN = 0.25
DESCRIPTIONS = {
    "ta": "Offensive comments in Tamil, in its own script, Roman script or both.",
    "ml": "Offensive comments in Malayalam, in its own script, Roman script or both.",
}
SOURCES = [
    {
        "name": "DravidianCodeMix (Chakravarthi et al. 2022)",
        "use": "Training comments, labelled by its makers' annotators",
        "terms": "CC BY 4.0",
    },
    {
        "name": "HASOC-Dravidian-CodeMix 2020, task 2",
        "use": "Training comments, labelled by its makers' annotators",
        "terms": "Published for the shared task; we found no licence",
    },
    {"name": "sentdesk's own sentences", "use": "Training text, model-written and model-labelled", "terms": "MIT"},
]
WEAKNESSES = [
    "It learnt from comments on films and politics, and what counts as offensive differs between its sources.",
    "Abuse without a rude word is often missed, and heated talk of politics, caste or religion can be flagged.",
    "Other languages in Roman script, such as Hindi, are not always noticed.",
]


def build(language: str, shared: Path) -> None:
    weighted = {
        row: pair[LABELS.index(row.label)]
        for name, pair in WEIGHTS[language].items()
        for row in read_shared(shared, f"{language}/{name}")
    }
    corpus = list(weighted)
    weighted |= dict.fromkeys(groups.training_rows(language, corpus), 0.5)
    name = f"{language}-offensive"
    card = Card(name, "offensive", language, LABELS, {}, DESCRIPTIONS[language], SOURCES, weaknesses=WEAKNESSES)
    model = train_model(card, list(weighted), list(weighted.values()), FREEDOM[language], LEAN)
    model.dictionaries = {"dictionary": abusive.dictionary(language, corpus)}
    model.save(folder := resource("models", name))
    card.scores = {measure: round(score, 3) for measure, score in offensive_scores(Model.load(folder), shared).items()}
    card.write(folder)
    print(name, card.scores)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that holds corpora/")
    parser.add_argument("--languages", nargs="+", choices=list(WEIGHTS), default=list(WEIGHTS))
    arguments = parser.parse_args()
    for language in arguments.languages:
        build(language, arguments.shared)


if __name__ == "__main__":
    main()
