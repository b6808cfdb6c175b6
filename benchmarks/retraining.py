"""A simulated analyst labels rows of a real project and retrains; the result is scored on rows kept apart."""

import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from benchmarks.scoring import parser, print_header, print_row, svm, truth_of
from recipes.corpora import Row, read_shared
from sentdesk.cells import Roles
from sentdesk.jobs.classify import classify, use_model, version_folder
from sentdesk.jobs.progress import finish
from sentdesk.jobs.retrain import retrain
from sentdesk.jobs.workers import Workers
from sentdesk.models import metrics
from sentdesk.models.card import find_model, read_card
from sentdesk.project import Project
from sentdesk.text.language import MODELS


class Case(NamedTuple):
    corpus: str
    labels: int
    corrections: bool = False


CASES = [
    *(Case("ja/test-products", count) for count in (100, 300, 2000)),
    *(Case("ja/test-products", count, corrections=True) for count in (5, 20, 50, 200)),
    Case("ja/test-hotel", 3888),
    *(
        case
        for corpus, most in (("ta/test-youtube", 2000), ("ml/test-hasoc2", 500))
        for case in (Case(corpus, 100), Case(corpus, 300), Case(corpus, most), Case(corpus, 50, corrections=True))
    ),
]
MEASURES = {"ja/test-hotel": "accuracy"}


def halves(rows: list[Row], seed: int) -> tuple[list[Row], list[Row]]:
    if rows[0].split:
        return [row for row in rows if row.split == "pool"], [row for row in rows if row.split == "test"]
    shuffled = random.Random(seed).sample(rows, len(rows))
    return shuffled[: len(rows) // 2], shuffled[len(rows) // 2 :]


def score(workers: Workers, folder: Path, rows: list[Row], measure: str = "two_class_accuracy") -> float:
    labels = read_card(folder).labels
    (found,) = workers.predict(folder, [[row.text for row in rows]])
    return metrics.summary(truth_of(rows, labels), found.probabilities, labels)[measure]


def trial(workers: Workers, shared: Path, case: Case, seed: int) -> Iterator[float]:
    pool, test = halves(read_shared(shared, case.corpus), seed)
    model, measure = MODELS[case.corpus[:2]], MEASURES.get(case.corpus, "two_class_accuracy")
    with (
        tempfile.TemporaryDirectory() as scratch,
        Project.create(Path(scratch, "trial.sentdesk"), ["text"], Roles(text=(0,))) as project,
    ):
        project.append_rows([[row.text] for row in pool])
        use_model(project, model)
        finish(classify(project, workers))
        wrong = project.predicted_labels() != truth_of(pool, project.labels)
        offered = np.flatnonzero(wrong) if case.corrections else np.arange(len(pool))
        chosen = np.random.default_rng(seed).permutation(offered)[: case.labels]
        project.set_each_label(chosen + 1, [pool[row].label for row in chosen])
        started = time.perf_counter()
        outcome = finish(retrain(project, workers, seed))
        seconds, folder = time.perf_counter() - started, version_folder(project, outcome.version)
    texts, labels = zip(*(pool[row][:2] for row in chosen), strict=True)
    said = (
        svm(texts, labels, 3 if model == "ja-sentiment" else 5).predict([row.text for row in test])
        if len(set(labels)) > 1
        else labels[0]
    )
    yield score(workers, find_model(model), test, measure)
    yield float(np.mean(said == np.array([row.label for row in test])))
    yield score(workers, folder, test, measure)
    yield float(outcome.comparison.accepted)
    yield seconds
    if case.corpus == "ja/test-products":
        hotel = read_shared(shared, "ja/test-hotel")
        yield score(workers, folder, hotel) - score(workers, find_model(model), hotel)


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--seeds", type=int, default=3)
    options.add_argument("--only", default="", help="run the corpora whose name holds this")
    arguments = options.parse_args()
    print_header("corpus", "labels", "base", "SVM", "retrained", "switched on", "seconds", "change on hotel")
    with Workers("cpu") as workers:
        workers.start()
        for case in (case for case in CASES if arguments.only in case.corpus):
            trials = [list(trial(workers, arguments.shared, case, seed)) for seed in range(arguments.seeds)]
            base, baseline, retrained, accepted, seconds, *hotel = map(fmean, zip(*trials, strict=True))
            labels = f"{case.labels} {'corrections' if case.corrections else 'at random'}"
            change = f"{hotel[0]:+.3f}" if hotel else ""
            print_row(case.corpus, labels, base, baseline, retrained, f"{accepted:.0%}", f"{seconds:.1f}", change)


if __name__ == "__main__":
    main()
