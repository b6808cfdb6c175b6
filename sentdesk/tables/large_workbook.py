"""A sheet too large for calamine, which needs about twice its unpacked size in memory. openpyxl streams it, slowly."""

import datetime
import io
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from sentdesk.tables.limits import MAX_COLUMNS


class StreamedBook:
    def __init__(self, path: Path) -> None:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which are not read
            self._book = openpyxl.load_workbook(
                io.BytesIO(path.read_bytes()), read_only=True, data_only=True, keep_links=False
            )
        self.sheets = [sheet.title for sheet in self._book.worksheets]
        self.visible = [sheet.title for sheet in self._book.worksheets if sheet.sheet_state == "visible"]
        self._extents = {sheet.title: (sheet.max_row or 1, sheet.max_column or 1) for sheet in self._book.worksheets}

    def height(self, name: str) -> int:
        return int(self._extents[name][0])

    def rows(self, name: str) -> Iterator[list[Any]]:
        sheet, width = self._book[name], min(self._extents[name][1], MAX_COLUMNS)
        sheet.reset_dimensions()  # a wrong extent would cut rows off in silence
        for row in sheet.iter_rows(values_only=True):
            yield [*map(_as_calamine_reads, row), *[""] * (width - len(row))]


def _as_calamine_reads(value: Any) -> Any:
    if isinstance(value, str):
        return unescape(value)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date()
    return "" if value is None else value
