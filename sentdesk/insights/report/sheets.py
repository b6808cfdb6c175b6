"""Laying out a workbook's sheets: headings, tables and native charts in one style."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from sentdesk.insights.breakdown import Name
from sentdesk.insights.wording import Voice

Value: TypeAlias = Name | float

_TEXT, _MUTED, _RULE = "#1b2130", "#5f6a7d", "#dde1e8"
_STYLES: dict[str, dict[str, object]] = {
    "title": {"bold": True, "font_size": 18},
    "heading": {"bold": True, "font_size": 13},
    "note": {"font_color": _MUTED},
    "warning": {"font_color": "#a85a00"},
    "plain": {"num_format": "@"},
}
_NUMBER_FORMATS = {"text": "@", "count": "#,##0", "share": "0.0%", "score": "0.0", "chance": '[<0.001]"< 0.001";0.000'}
_LONGEST_CELL, _MOST_LINES = 1000, 6
_CHART_WIDTH = 860


class Column(NamedTuple):
    header: Name
    kind: str = "count"  # a key of _NUMBER_FORMATS
    width: int = 15


def _letters(text: str) -> int:
    """A text's width in Roman letters, roughly: Japanese takes three bytes and two places."""
    return (len(text) + len(text.encode(errors="replace"))) // 2


class Book:
    def __init__(self, workbook: Any, voice: Voice) -> None:
        self.workbook, self.voice = workbook, voice
        self.font = "Yu Gothic UI" if voice.language == "ja" else "Calibri"
        self.styles = {name: self._style(style) for name, style in _STYLES.items()}
        for kind, number_format in _NUMBER_FORMATS.items():
            cell = {"align": "left" if kind == "text" else "right", "indent": 1, "text_wrap": True, "bottom": 1}
            self.styles[kind] = self._style({**cell, "num_format": number_format, "bottom_color": _RULE})
            self.styles[f"{kind} header"] = self._style({**cell, "bold": True, "bg_color": "#eceef2"})

    def _style(self, style: dict[str, object]) -> Any:
        return self.workbook.add_format({"font_name": self.font, "font_color": _TEXT, "valign": "vcenter", **style})


class Sheet:
    """Filled from the top down."""

    def __init__(self, book: Book, name: Name) -> None:
        self._book = book
        self.name = book.voice(name)
        self.row = 0
        self._widths: dict[int, int] = {}
        self.worksheet = book.workbook.add_worksheet(self.name)
        self.worksheet.hide_gridlines(2)
        self.worksheet.set_paper(9)  # A4
        self.worksheet.fit_to_pages(1, 0)
        self.worksheet.set_footer("&L&A&R&P / &N")

    def line(self, text: Name, style: str, value: Name | None = None) -> None:
        self._write(0, text, style)
        if value is not None:
            self._write(1, value, "plain")
        self.worksheet.set_row(self.row, {"title": 32, "heading": 24}.get(style, 18))
        self.row += 1

    def table(self, columns: Sequence[Column], rows: Iterable[Sequence[Value]]) -> int:
        """Returns the header's row."""
        header = self.row = self.row + 1
        for at, column in enumerate(columns):
            self._write(at, column.header, f"{column.kind} header")
            self._widths[at] = max(column.width, self._widths.get(at, 0))
            self.worksheet.set_column(at, at, self._widths[at])
        self._fit_height(columns, [column.header for column in columns])
        for values in rows:
            self.row += 1
            self._fit_height(columns, values)
            for at, (column, value) in enumerate(zip(columns, values, strict=True)):
                self._write(at, value, column.kind)
        self.row += 2
        return header

    def _fit_height(self, columns: Sequence[Column], values: Sequence[Value]) -> None:
        """LibreOffice does not grow a row to its wrapped text, and Excel does not leave room to breathe."""
        lines = [
            sum(_letters(line) // (column.width - 2) + 1 for line in self._book.voice(value).split("\n"))
            for column, value in zip(columns, values, strict=True)
            if isinstance(value, Name)
        ]
        self.worksheet.set_row(self.row, 5 + 15 * min(max(lines, default=1), _MOST_LINES))

    def cells(self, header: int, column: int, first: int, count: int) -> list[object]:
        """Part of a table's column, as charts name it."""
        return [self.name, header + 1 + first, column, header + first + count, column]

    def reserve(self, pixels: int) -> int:
        """Leaves room for a chart, and returns its row."""
        self.row += 1
        at, self.row = self.row, self.row + pixels // 20 + 1
        return at

    def place(self, chart: Any, row: int, height: int, across: str, along: dict[str, object], legend: bool) -> None:
        """`across` is the axis, x or y, that measures shares; `along` has the settings of the other."""
        font = {"name": self._book.font, "color": _MUTED, "size": 10}
        grid = {"visible": True, "line": {"color": _RULE}}
        shares = {"num_format": "0%", "min": 0, "major_gridlines": grid, "line": {"none": True}, "num_font": font}
        if across == "x":
            shares["label_position"] = "high"  # the names run downwards, which would put the scale on top
        names = {"line": {"color": _RULE}, "num_font": font, "major_tick_mark": "none", **along}
        chart.set_x_axis(shares if across == "x" else names)
        chart.set_y_axis(names if across == "x" else shares)
        chart.set_title({"none": True})
        chart.set_legend({"position": "top", "font": font} if legend else {"none": True})
        chart.set_chartarea({"border": {"none": True}})
        chart.set_size({"width": _CHART_WIDTH, "height": height})
        self.worksheet.insert_chart(row, 0, chart, {"description": self.name, "object_position": 2})

    def _write(self, column: int, value: Value, style: str) -> None:
        if isinstance(value, str) and not value:
            self.worksheet.write_blank(self.row, column, None, self._book.styles[style])
        elif isinstance(value, Name):
            # Always as a string: `write` would make a formula of =1+1, and a link of a URL.
            text = self._book.voice(value)[:_LONGEST_CELL].encode(errors="replace").decode()
            if text.startswith("<r>"):
                text = f" {text}"  # XlsxWriter passes such a string on as its own markup
            self.worksheet.write_string(self.row, column, text, self._book.styles[style])
        else:
            self.worksheet.write_number(self.row, column, float(value), self._book.styles[style])
