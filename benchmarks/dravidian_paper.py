"""Dong and Wang's table: each task trained on its own files, as published, with our settings, and as an SVM."""

import torch
from sklearn.metrics import precision_recall_fscore_support

from benchmarks.scoring import parser, print_header, print_row, svm
from recipes import examples
from recipes.corpora import read_shared
from recipes.dravidian.training import LABELS, train_model
from sentdesk.models.card import Card, find_model
from sentdesk.models.model import Model
from sentdesk.models.networks import CharacterNetwork
from sentdesk.models.settings import Settings
from sentdesk.models.training import Schedule

PUBLISHED = Settings(
    "character", 128, 128, "last-state", max_pool=False, character_width=50, kernel=3, pool=3, letters_only=True
)
TASKS = {
    "task 1, Malayalam": (["ml/train-hasoc1", "ml/dev-hasoc1"], "ml/test-hasoc1"),
    "task 2, Tamil": (["ta/train-hasoc2"], "ta/test-hasoc2"),
    "task 2, Malayalam": (["ml/train-hasoc2"], "ml/test-hasoc2"),
}


def main() -> None:
    shared = parser(__doc__).parse_args().shared
    print_header("task", "model", "precision", "recall", "F1 (all weighted)")
    for task, (names, test_name) in TASKS.items():
        rows, test = [row for name in names for row in read_shared(shared, name)], read_shared(shared, test_name)
        card, texts = Card(task, "offensive", test_name[:2], LABELS, {}), [row.text for row in test]
        torch.manual_seed(0)
        network = CharacterNetwork(PUBLISHED, len(LABELS))
        training = examples.of_rows(PUBLISHED.reader(card.language), rows, LABELS)
        examples.fit(network, training, Schedule(epochs=10, rate=3e-3, hide=0))
        models = {
            "as published": Model(card, network, None, {}),
            "our settings": train_model(card, rows, [1.0] * len(rows), freedom=10),
            "bundled": Model.load(find_model(f"{card.language}-offensive")),
        }
        said = {
            name: [LABELS[label] for label in model.predict(texts).probabilities.argmax(1)]
            for name, model in models.items()
        }
        said["TF-IDF SVM"] = svm([row.text for row in rows], [row.label for row in rows]).predict(texts)
        for name, labels in said.items():
            figures = precision_recall_fscore_support([row.label for row in test], labels, average="weighted")
            print_row(task, name, *map(float, figures[:3]))


if __name__ == "__main__":
    main()
