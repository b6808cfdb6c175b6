"""A spreadsheet's cells and what its columns are for: the words that `tables` and `project` share."""

import datetime
import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

from sentdesk.text.normalise import fold

# Text files give only `str`. An empty cell is "".
Cell: TypeAlias = str | int | float | bool | datetime.date | datetime.time | datetime.timedelta

_NUMBER = re.compile(r"[¥$€£]?\s*([-+]?(?:\d[\d,]*\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*[%円]?", re.ASCII)
_THOUSANDS = re.compile(r"[-+]?\d{1,3}(,\d{3})+(\.\d*)?")
_OUT_OF = re.compile(r"5つ星のうち|out of 5|/ ?5(\.0)?\b|5点満点中?")
_RATING = re.compile(r"\D{0,4}(\d{1,3}(?:[.,]\d+)?)\D{0,16}")


@dataclass(frozen=True)
class Roles:
    """Indexes of the columns that mean something."""

    text: tuple[int, ...] = ()
    label: int | None = None
    stars: int | None = None
    date: int | None = None
    key: int | None = None

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Roles":
        return cls(**{**fields, "text": tuple(fields["text"])})


def shown(cell: Cell) -> str:
    """The cell as text, the way a spreadsheet shows it."""
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bool):
        return "TRUE" if cell else "FALSE"
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.timedelta):
        minutes, seconds = divmod(round(abs(cell.total_seconds())), 60)
        return f"{'-' * (cell.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(cell)


def column_titles(headers: Sequence[str]) -> list[str]:
    """A different name for each column, for choosing among them: blank and repeated headers are numbered."""
    seen: Counter[str] = Counter()
    titles = []
    for place, header in enumerate(headers, 1):
        seen[header] += 1
        titles.append(f"column_{place}" if not header else f"{header} ({seen[header]})" if seen[header] > 1 else header)
    return titles


def text_reader(columns: Sequence[int]) -> Callable[[Sequence[Cell]], str]:
    """A function from a row's cells to its text: the text columns, a line apart, or "" if all are blank."""

    def joined(cells: Sequence[Cell]) -> str:
        text = ""
        for column in columns:
            part = cell if type(cell := cells[column]) is str else shown(cell)
            if part and not part.isspace():
                text = f"{text}\n{part}" if text else part
        return text

    def single(cells: Sequence[Cell]) -> str:
        cell = cells[columns[0]]
        text = cell if isinstance(cell, str) else shown(cell)
        return "" if text.isspace() else text

    return single if len(columns) == 1 else joined


def number(cell: Cell) -> float:
    """The value of 12, "1,200", "4,5" or "¥980"; NaN for anything else."""
    if isinstance(cell, int | float):
        return float(cell)
    if not isinstance(cell, str) or len(cell) > 40:
        return math.nan
    if cell.isdecimal():
        return float(cell)
    if not (match := _NUMBER.fullmatch(fold(cell).strip())):
        return math.nan
    digits = match[1]
    try:
        return float(digits.replace(",", "" if _THOUSANDS.fullmatch(digits) else "."))
    except ValueError:
        return math.nan


@lru_cache(maxsize=1024)
def star_count(cell: Cell) -> float:
    """The rating in 4, "4,5", "★★★☆☆", "星4", "4/5" or "5つ星のうち4.0"; NaN for anything else."""
    if (value := number(cell)) >= 0:
        return value
    text = _OUT_OF.sub("", fold(shown(cell))).strip()
    if text and not text.strip("★☆⭐\ufe0f "):
        return float(text.count("★") + text.count("⭐") or text.count("☆"))
    match = _RATING.fullmatch(text) if math.isnan(value) else None
    return float(match[1].replace(",", ".")) if match else math.nan
