"""Distinct rows for timing, made by joining corpus sentences with a seeded generator."""

import csv
import datetime
import random
from collections.abc import Iterator
from pathlib import Path

from recipes.corpora import read_shared
from sentdesk.text.sentences import sentences

SOURCES = {"ja": "ja/test-products", "ta": "ta/test-youtube", "ml": "ml/test-hasoc2"}
HEADER = ["id", "date", "product", "stars", "text"]


def distinct_texts(shared: Path, count: int, length: int = 116, language: str = "ja", seed: int = 0) -> Iterator[str]:
    """Texts whose lengths vary as real ones do, about a mean of `length` characters."""
    texts = [row.text for row in read_shared(shared, SOURCES[language])]
    pieces = [text[start:end] for text in texts for start, end in sentences(text) if end - start <= length]
    generator, seen, surplus = random.Random(seed), set(), 0.0
    while len(seen) < count:
        wanted, text = generator.gammavariate(2.5, length / 2.5), ""
        while not text or len(text) < wanted - surplus / 20 or hash(text) in seen:
            text += generator.choice(pieces) + ("" if language == "ja" else " ")
        surplus += len(text) - length
        seen.add(hash(text))
        yield text


def write_sheet(path: Path, shared: Path, count: int, length: int = 116, language: str = "ja") -> Path:
    """A CSV with the columns of `HEADER`, unless it is there already."""
    if not path.exists():
        generator, first_day = random.Random(0), datetime.date(2026, 1, 1)
        with path.with_suffix(".part").open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(HEADER)
            for number, text in enumerate(distinct_texts(shared, count, length, language), start=1):
                day = first_day + datetime.timedelta(days=365 * number // (count + 1))
                writer.writerow([number, day, f"item {generator.randrange(40)}", generator.randint(1, 5), text])
        path.with_suffix(".part").replace(path)
    return path
