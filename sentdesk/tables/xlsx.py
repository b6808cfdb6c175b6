"""A workbook written row by row, in constant memory. Text is never a formula, and what Excel cannot hold is told."""

import datetime
import io
import re
import tempfile
import traceback
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from itertools import zip_longest
from pathlib import Path
from typing import Any

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.utility import xl_range, xl_rowcol_to_cell

from sentdesk.cells import Cell, shown
from sentdesk.colours import label_hex
from sentdesk.messages import Message
from sentdesk.tables.exported import OVERFLOW_SHEET
from sentdesk.text.spans import Match

SHEET_ROWS = 1_048_575  # below the header
CELL_UNITS = 32_767  # of UTF-16
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_ESCAPED = re.compile(rf"{_CONTROL.pattern}|\r|_x[0-9a-fA-F]{{4}}_")
_NUMBER_FORMATS = {
    datetime.datetime: "yyyy-mm-dd hh:mm:ss",
    datetime.date: "yyyy-mm-dd",
    datetime.time: "hh:mm:ss",
    datetime.timedelta: "[h]:mm:ss",
}


class XlsxSink:
    def __init__(
        self, path: Path, header: list[str], label_column: int, labels: Sequence[str], stack: ExitStack
    ) -> None:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="sentdesk-", ignore_cleanup_errors=True))
        # Zipped in memory: after a failed write, xlsxwriter would keep the half file open.
        self._path, self._zipped = path, io.BytesIO()
        self._book = xlsxwriter.Workbook(self._zipped, {"constant_memory": True, "tmpdir": folder, "use_zip64": True})
        stack.callback(self._close_temporary_files)
        self._header, self._label_column, self._labels = header, label_column, labels
        self._dates = {kind: self._book.add_format({"num_format": code}) for kind, code in _NUMBER_FORMATS.items()}
        self._heading = self._book.add_format({"bold": True, "bg_color": "#eef1f5", "bottom": 1})
        self._words = {
            polarity: self._book.add_format({"font_color": label_hex(polarity), "bold": True})
            for polarity in ("positive", "negative", "abusive")
        }
        self._sheets: list[Any] = []
        self._row = 0
        self._with_controls = 0
        self._long: list[list[str]] = []  # where a cell is, then the pieces that it could not hold

    def write(self, rows: list[list[Cell]], marks: Sequence[Mapping[int, Sequence[Match]]]) -> None:
        if not self._sheets:
            self._add_sheet(rows)
        for cells, marked in zip_longest(rows, marks):
            if self._row == SHEET_ROWS:
                self._add_sheet(rows)
            row = self._row = self._row + 1
            sheet = self._sheets[-1]
            for column, cell in enumerate(cells):
                if isinstance(cell, str):
                    if cell:
                        self._write_text(sheet, row, column, cell, marked.get(column, ()) if marked else ())
                elif isinstance(cell, bool):
                    sheet.write_boolean(row, column, cell)
                elif isinstance(cell, int | float):
                    sheet.write_number(row, column, cell)
                else:
                    sheet.write_datetime(row, column, cell, self._dates[type(cell)])

    def finish(self) -> list[Message]:
        if not self._sheets:
            self._add_sheet([])
        self._dress_sheet()
        notices = self._notices()
        if self._long:
            sheet = self._book.add_worksheet(OVERFLOW_SHEET)
            sheet.write_row(0, 0, ["sheet", "cell", "the rest of its text"], self._heading)
            for row, pieces in enumerate(self._long, 1):
                for column, piece in enumerate(pieces):
                    self._write_text(sheet, row, column, piece)
        try:
            self._book.close()
        except FileCreateError as error:
            traceback.clear_frames(error.args[0].__traceback__)  # lets go of its temporary files
            raise error.args[0] from None
        self._path.write_bytes(self._zipped.getbuffer())
        return notices

    def _notices(self) -> list[Message]:
        notices = []
        if len(self._sheets) > 1:
            notices.append(
                Message(
                    "Excel holds {limit:,} rows a sheet, so the rows are on {count} sheets.",
                    limit=SHEET_ROWS,
                    count=len(self._sheets),
                )
            )
        if self._long:
            notices.append(
                Message(
                    "Cells longer than Excel's {limit:,} characters go on in sheet {sheet}: {count:,}.",
                    limit=CELL_UNITS,
                    sheet=OVERFLOW_SHEET,
                    count=len(self._long),
                )
            )
        if self._with_controls:
            notices.append(
                Message(
                    "Cells with control characters, which Excel keeps but cannot show: {count:,}.",
                    count=self._with_controls,
                )
            )
        return notices

    def _write_text(self, sheet: Any, row: int, column: int, text: str, matches: Sequence[Match] = ()) -> None:
        if len(text) > CELL_UNITS // 2:
            text, *rest = _pieces(text)
            if rest:
                self._long.append([sheet.name, xl_rowcol_to_cell(row, column), *rest])
        if not text.isprintable() and _CONTROL.search(text):
            self._with_controls += 1
        # xlsxwriter escapes a rich string twice, so text that needs escapes goes without colour.
        if matches and not _ESCAPED.search(text) and (fragments := self._fragments(text, matches)):
            if len(fragments) == 2:  # one word fills the cell
                sheet.write_string(row, column, text, fragments[0])
            else:
                sheet.write_rich_string(row, column, *fragments)
        else:
            sheet.write_string(row, column, text)

    def _fragments(self, text: str, matches: Sequence[Match]) -> list[Any]:
        fragments: list[Any] = []
        done = 0
        for match in sorted(matches):
            if match.polarity in self._words and done <= match.start < match.end <= len(text):
                fragments += [text[done : match.start], self._words[match.polarity], text[match.start : match.end]]
                done = match.end
        return [fragment for fragment in (*fragments, text[done:]) if fragment != ""] if fragments else []

    def _add_sheet(self, rows: list[list[Cell]]) -> None:
        if self._sheets:
            self._dress_sheet()
        sheet = self._book.add_worksheet(f"sentdesk {len(self._sheets) + 1}" if self._sheets else "sentdesk")
        self._sheets.append(sheet)
        self._row = 0
        sheet.freeze_panes(1, 0)
        sheet.set_row(0, None, self._heading)
        for column, name in enumerate(self._header):
            widest = max([_width(name) + 3, *(_width(shown(row[column])) for row in rows[:100])])
            sheet.set_column(column, column, min(widest + 1, 70))
            if name:
                self._write_text(sheet, 0, column, name)

    def _dress_sheet(self) -> None:
        sheet, last, column = self._sheets[-1], max(self._row, 1), self._label_column
        sheet.autofilter(0, 0, last, len(self._header) - 1)
        sheet.ignore_errors({"number_stored_as_text": xl_range(0, 0, last, len(self._header) - 1)})
        # Rules, not fixed colours, so that the colour follows when a colleague changes a label.
        for label in self._labels:
            colour = self._book.add_format({"font_color": "#ffffff", "bg_color": label_hex(label, self._labels)})
            quoted = '"{}"'.format(label.replace('"', '""'))
            sheet.conditional_format(
                1, column, last, column, {"type": "cell", "criteria": "==", "value": quoted, "format": colour}
            )
        listable = not any(re.search('[,"]', label) for label in self._labels) and len(",".join(self._labels)) < 255
        if self._labels and listable:
            choices = {"validate": "list", "source": list(self._labels), "show_error": False}
            sheet.data_validation(1, column, last, column, choices)

    def _close_temporary_files(self) -> None:
        for sheet in self._book.worksheets():
            with suppress(OSError):
                sheet.row_data_fh.close()


def _pieces(text: str) -> list[str]:
    pieces = []
    while text:
        pieces.append(text[:CELL_UNITS].encode("utf-16-le")[: 2 * CELL_UNITS].decode("utf-16-le", errors="ignore"))
        text = text[len(pieces[-1]) :]
    return pieces


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text[:70])
