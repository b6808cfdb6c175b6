"""What the model benchmarks share: arguments, scores and printed tables."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from recipes.corpora import Row


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("shared", type=Path, help="the folder that holds corpora/ and lexicons/")
    return made


def truth_of(rows: Sequence[Row], labels: Sequence[str]) -> NDArray[np.int64]:
    return np.array([labels.index(row.label) for row in rows])


def svm(texts: Sequence[str], labels: Sequence[Any], longest: int = 5) -> Any:
    """The usual baseline: TF-IDF over character n-grams, and a linear SVM."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    vectoriser = TfidfVectorizer(analyzer="char_wb", ngram_range=(1, longest), sublinear_tf=True)
    return make_pipeline(vectoriser, LinearSVC(random_state=0)).fit(texts, labels)


def print_header(*names: str) -> None:
    print()
    print_row(*names)
    print("|" + "---|" * len(names))


def print_row(*cells: object) -> None:
    print("|", " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)
