"""Excel and OpenDocument workbooks."""

import re
import zipfile
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from sentdesk.cells import Cell
from sentdesk.messages import Message, UserError
from sentdesk.tables import limits
from sentdesk.tables.source import Record, Tally, is_empty
from sentdesk.text.normalise import fold

STREAMED_FROM = 350_000_000  # unpacked bytes
_EXTENT = re.compile(rb'<(?:\w+:)?dimension ref="\w+:([A-Z]+)(\d+)"')
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>]*(?<!/)>')
_UNCALCULATED = re.compile(rb'<c (?![^>]*t="str")[^>]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


class Workbook:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[Message] = []
        self._streamed = None
        with _explained(path):
            if zipfile.is_zipfile(path) and self._check_package() > STREAMED_FROM:
                from sentdesk.tables.large_workbook import StreamedBook

                self._streamed = StreamedBook(path)
                self.sheets, visible = self._streamed.sheets, self._streamed.visible
            else:
                with path.open("rb") as file:  # by its content, whatever its name ends in; and the file is not held
                    self._book = CalamineWorkbook.from_filelike(file)
                sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
                self.sheets = [sheet.name for sheet in sheets]
                visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        self.visible = visible or self.sheets

    def sheet(self, wanted: str) -> "Sheet":
        """By name, or by its place counted from 1."""
        names = {str(place): name for place, name in enumerate(self.sheets, 1)}
        names |= {fold(name).strip(): name for name in self.sheets}
        name = wanted if wanted in self.sheets else names.get(fold(wanted).strip())
        if name is None:
            raise UserError(
                "{name} has no sheet {sheet}. Its sheets are: {sheets}.",
                name=self.path.name,
                sheet=wanted,
                sheets=", ".join(self.sheets),
            )
        if self._streamed:
            return Sheet(self, name, self._streamed.height(name), partial(self._streamed.rows, name))
        with _explained(self.path):
            cells = self._book.get_sheet_by_name(name, load_merged_cells=False)
        if cells.end is None:
            return Sheet(self, name, 0, list)
        return Sheet(self, name, cells.end[0] + 1, partial(cells.iter_rows, preserve_errors=True))

    def _check_package(self) -> int:
        """Returns how many bytes of Excel's XML it holds."""
        with zipfile.ZipFile(self.path) as package:
            parts = [part for part in package.infolist() if part.filename.endswith((".xml", ".bin"))]
            if sum(part.file_size for part in parts) > limits.MAX_UNPACKED:
                raise limits.workbook_too_large(self.path)
            for part in parts:
                if part.filename.startswith("xl/worksheets/") and part.filename.endswith(".xml"):
                    with package.open(part) as sheet:
                        self._check_sheet(sheet)
        return sum(
            part.file_size for part in parts if part.filename.startswith("xl/") and part.filename.endswith(".xml")
        )

    def _check_sheet(self, sheet: IO[bytes]) -> None:
        head = sheet.read(1 << 20)
        if b"</f>" in head and _UNCALCULATED.search(head) and not self.notices:
            self.notices.append(
                Message("Some formulas were never calculated, and read as empty. Save the file in Excel to fill them.")
            )
        # The stated extent counts cells that are only formatted, so a large one is checked against the cells.
        extent = _EXTENT.search(head)
        if extent and _column_number(extent[1]) * int(extent[2]) <= limits.MAX_SHEET_CELLS:
            return
        sheet.seek(0)
        columns = rows = 0
        for block in iter(partial(sheet.read, 1 << 20), b""):
            if cells := _FILLED_CELL.findall(block):
                columns = max(columns, *map(_column_number, {letters for letters, _ in cells}))
                rows = max(rows, int(cells[-1][1]))
            if columns * rows > limits.MAX_SHEET_CELLS:
                raise limits.sheet_too_large(self.path)


class Sheet:
    def __init__(self, book: Workbook, name: str, height: int, rows: Callable[[], Iterable[list[Any]]]) -> None:
        self.path, self.sheets, self.notices = book.path, book.sheets, list(book.notices)
        self.sheet: str | None = name
        self.encoding: str | None = None
        self.separator: str | None = None
        self._height, self._rows = height, rows

    def records(self, tally: Tally) -> Generator[Record, None, None]:
        with _explained(self.path):
            for number, row in enumerate(self._rows(), 1):
                cells = [cell if type(cell) is str else _plain(cell) for cell in row]
                if not is_empty(cells):
                    if any(type(cell) is str and len(cell) > limits.MAX_CELL for cell in cells):
                        raise limits.cell_too_long(self.path, number)
                    tally.done = min(number / self._height, 1)
                    yield number, cells


def _plain(cell: Cell | CellError) -> Cell:
    if isinstance(cell, float):  # Excel has no other kind of number
        return int(cell) if cell.is_integer() and abs(cell) < 2**53 else cell if cell - cell == 0 else "#NUM!"
    return cell.value if isinstance(cell, CellError) else cell


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except PasswordError:
        raise UserError("{name} has a password. Save a copy without one, and open that.", name=path.name) from None
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError, SyntaxError) as error:
        raise UserError(
            "{name} is damaged, or is not a workbook. Download it again, unpack it, or save it again from Excel.",
            name=path.name,
        ) from error
