"""Reading the corpora, and the slice of each training file that is kept for choosing settings."""

import csv
import zlib
from pathlib import Path
from typing import NamedTuple

OWN_DATA = Path(__file__).parent / "data"


class Row(NamedTuple):
    text: str
    label: str
    split: str = ""
    seen_in_training: bool = False


def read(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return [
            Row(
                f"{row['title']}\n{row['text']}" if "title" in row else row["text"],
                "neutral" if row["label"] == "mixed" else row["label"],
                row.get("split", ""),
                row.get("seen_in_training", "").lower() in ("1", "true", "yes"),
            )
            for row in csv.DictReader(file)
        ]


def read_shared(shared: Path, name: str) -> list[Row]:
    return read(shared / "corpora" / f"{name}.csv")


def is_held_out(text: str, one_in: int = 20) -> bool:
    """Decided by the text, so that its repeats fall on one side."""
    return zlib.crc32(text.encode()) % one_in == 0


def kept(rows: list[Row]) -> list[Row]:
    return [row for row in rows if not is_held_out(row.text)]
