"""A sheet too large for calamine, which needs about twice its unpacked size in memory. openpyxl streams it, slowly."""

import datetime
import warnings
import weakref
from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from sentdesk.tables.limits import MAX_COLUMNS


class SharedStrings:
    """A workbook's texts end to end, in less than half the memory of openpyxl's list."""

    def __init__(self, part: IO[bytes]) -> None:
        self._joined, self._ends = bytearray(), array("q", [0])
        events = iterparse(part, ("start", "end"))
        _, root = next(events)
        item, text, run = (f"{{{SHEET_MAIN_NS}}}{name}" for name in ("si", "t", "r"))
        for event, node in events:
            if event == "end" and node.tag == item:
                pieces = (holder.findtext(text, "") for holder in (node, *node.findall(run)))  # not the furigana
                self._joined += "".join(pieces).encode()
                self._ends.append(len(self._joined))
                root.clear()

    def __getitem__(self, index: int) -> str:
        return self._joined[self._ends[index] : self._ends[index + 1]].decode()


class StreamedBook:
    def __init__(self, path: Path) -> None:
        file = path.open("rb")
        weakref.finalize(self, file.close)
        reader = ExcelReader(file, read_only=True, data_only=True, keep_links=False)

        def read_strings() -> None:
            if listed := reader.package.find(SHARED_STRINGS):
                with reader.archive.open(listed.PartName[1:]) as part:
                    reader.shared_strings = SharedStrings(part)

        reader.read_strings = read_strings
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which are not read
            reader.read()
        self._book = reader.wb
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
