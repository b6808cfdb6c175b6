"""Small tables that are not reviews, such as a dictionary's entries."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

from sentdesk.cells import shown
from sentdesk.saving import replacing
from sentdesk.tables.exported import inert, restored
from sentdesk.tables.opening import guess_table


def read_rows(path: Path) -> list[list[str]]:
    """Every row of any kind of file that can be opened, the header among them."""
    return [[restored(shown(cell)) for cell in row] for row in guess_table(path, header_line=0).rows()]


def write_rows(target: Path, rows: Iterable[Sequence[str]]) -> None:
    with replacing(target) as partial, partial.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(map(inert, row) for row in rows)
