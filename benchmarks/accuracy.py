"""The bundled models' scores on the test corpora, their calibration, and how faithful their attention is."""

from pathlib import Path

import numpy as np

from benchmarks.scoring import parser, print_header, print_row, truth_of
from recipes.corpora import Row, read_shared
from recipes.dravidian.groups import checking_sentences
from sentdesk.models import metrics
from sentdesk.models.card import find_model
from sentdesk.models.explaining import attention, without
from sentdesk.models.model import Model
from sentdesk.models.readers import Encoded

OFFENSIVE_TESTS = {"ta": ["hasoc2", "youtube"], "ml": ["hasoc1", "hasoc2"]}


def _predicted(model: Model, rows: list[Row]) -> tuple[np.ndarray, np.ndarray]:
    return truth_of(rows, model.card.labels), model.predict([row.text for row in rows]).probabilities


def score(model: Model, rows: list[Row], measure: str) -> float:
    return metrics.summary(*_predicted(model, rows), model.card.labels)[measure]


def japanese_scores(model: Model, shared: Path, split: str = "") -> dict[str, float]:
    hotel, products, webis = (
        [row for row in read_shared(shared, f"ja/test-{name}") if not split or row.split in (split, "")]
        for name in ("hotel", "products", "webis")
    )
    return {
        "Hotel sentences, positive or negative": score(model, hotel, "two_class_accuracy"),
        "Product reviews, positive or negative": score(model, products, "two_class_accuracy"),
        "Book, film and music reviews, positive or negative": score(model, webis, "two_class_accuracy"),
        "Hotel sentences, three labels": score(model, hotel, "accuracy"),
    }


def offensive_scores(model: Model, shared: Path) -> dict[str, float]:
    language = model.card.language
    first, second = (read_shared(shared, f"{language}/test-{name}") for name in OFFENSIVE_TESTS[language])
    if language == "ta":
        scores = {
            "HASOC 2020 task 2, weighted F1": score(model, first, "weighted_f1"),
            "YouTube comments, macro F1": score(model, second, "macro_f1"),
        }
    else:
        unseen = [row for row in first if not row.seen_in_training]
        scores = {
            "HASOC 2020 task 1, weighted F1": score(model, first, "weighted_f1"),
            "HASOC 2020 task 1 without repeats of training rows, weighted F1": score(model, unseen, "weighted_f1"),
            "HASOC 2020 task 2, weighted F1": score(model, second, "weighted_f1"),
        }
    plain = [Row(text, "not-offensive") for text in checking_sentences(language)]
    return scores | {"Plain mentions of a caste, religion or gender, not flagged": score(model, plain, "accuracy")}


def attention_drops(model: Model, rows: list[Row]) -> tuple[float, float]:
    """The fall in the predicted label's probability without the three most attended tokens, and three at random."""
    random, versions = np.random.default_rng(0), []
    for row in rows:
        tokens, codes, owners = model.reader.locate(row.text)
        if len(tokens) > 6:
            top = np.argsort(-attention(model, codes, owners, len(tokens)))[:3]
            drawn = random.choice(len(tokens), 3, replace=False)
            versions += [codes, without(codes, owners, top), without(codes, owners, drawn)]
    found = model.score(Encoded.of(versions)).probabilities.reshape(-1, 3, len(model.card.labels))
    whole, attended, at_random = found[np.arange(len(found)), :, found[:, 0].argmax(1)].mean(0).tolist()
    return whole - attended, whole - at_random


def trust(model: Model, shared: Path, split: str = "") -> dict[str, float]:
    hotel, products = (
        [row for row in read_shared(shared, f"ja/test-{name}") if not split or row.split == split]
        for name in ("hotel", "products")
    )
    truth, found = _predicted(model, products)
    polar = found[:, [0, 2]] / found[:, [0, 2]].sum(1, keepdims=True)
    wrong = (found.argmax(1) != truth)[np.argsort(found.max(1))]
    figures = {
        "Calibration error, hotel, three classes": metrics.calibration_error(*_predicted(model, hotel)),
        "Calibration error, products, two classes": metrics.calibration_error(truth // 2, polar),
        "Calibration error, products, as shown (neutral counts as wrong)": metrics.calibration_error(truth, found),
        "Share of wrong product labels in the least sure 20%": float(wrong[: len(wrong) // 5].sum() / wrong.sum()),
    }
    for name, rows in (("hotel", hotel), ("products", products)):
        attended, at_random = attention_drops(model, rows[:1000])
        figures[f"Fall without the three most attended tokens, {name}"] = attended
        figures[f"Fall without three tokens at random, {name}"] = at_random
    return figures


def main() -> None:
    shared = parser(__doc__).parse_args().shared
    model = Model.load(find_model("ja-sentiment"))
    print_header("ja-sentiment", "all rows", "`split = test` alone")
    test_split = japanese_scores(model, shared, "test")
    for name, figure in japanese_scores(model, shared).items():
        print_row(name, figure, test_split[name])
    for name, figure in trust(model, shared).items():
        print_row(name, figure, "")
    for bundle in ("ta-offensive", "ml-offensive"):
        print_header(bundle, "score")
        for name, figure in offensive_scores(Model.load(find_model(bundle)), shared).items():
            print_row(name, figure)


if __name__ == "__main__":
    main()
