"""Opening a file of any kind, with every guess made that the caller does not override."""

import math
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Literal

from sentdesk.messages import Message, UserError
from sentdesk.tables import exported, limits
from sentdesk.tables.delimited import TextFile, not_a_table, unreadable
from sentdesk.tables.source import Tally
from sentdesk.tables.table import Table

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_GOOD_SHEET = 20.0  # a header, a few dozen rows and a column of sentences reach this


def open_table(
    path: Path,
    sheet: str | None = None,
    encoding: str | None = None,
    text_columns: Sequence[str] = (),
    label_column: str | None = None,
    label_map: Mapping[str, str | None] | None = None,
    labels: Sequence[str] | None = None,
) -> Table:
    """For scripts: a column gives the analyst's labels only if it is named."""
    table = guess_table(path, sheet, encoding)
    label = None if label_column is None else table.column_index(label_column)
    text = tuple(dict.fromkeys(map(table.column_index, text_columns))) or table.roles.text
    if label in text and not text_columns:
        others = [column for column in table.described if column.index != label]
        text = (max(others, key=lambda column: column.text_score()).index,) if others else text
    if label in text:
        raise UserError("{column} cannot be both the text and the label. Choose another column.", column=label_column)
    return table.with_roles(replace(table.roles, text=text, label=label)).with_labels(labels, label_map)


def guess_table(
    path: Path,
    sheet: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    header_line: int | Literal["guess"] = "guess",
) -> Table:
    """For a preview: the label column is guessed too. A `header_line` of 0 means that there is no header."""
    try:
        if path.is_fifo():  # it can be read only once
            raise not_a_table(path)
        with path.open("rb") as file:
            is_workbook = file.read(4) in _WORKBOOK_STARTS
        if is_workbook:
            return _from_workbook(path, sheet, header_line)
        if sheet:
            raise UserError("{name} is a text file, which has no sheets. Leave the sheet out.", name=path.name)
        source = TextFile(path, encoding, separator)
        table = Table(source, header_line)
        if source.may_pass_row_limit():
            with closing(source.records(Tally())) as records:
                if next(islice(records, limits.MAX_ROWS + table.skipped + bool(table.header_line), None), None):
                    raise limits.too_many_rows(path)
        return table
    except OSError as error:
        raise unreadable(path, error) from error


def _from_workbook(path: Path, sheet: str | None, header_line: int | Literal["guess"]) -> Table:
    from sentdesk.tables.workbook import Workbook  # not loaded for CSV

    book = Workbook(path)
    if sheet:
        return Table(book.sheet(sheet), header_line)
    best, best_score, tables = None, 0.0, []
    problem = UserError("{name} is empty: it has no rows to read. Choose another file.", name=path.name)
    for name in book.visible:
        source = book.sheet(name)
        with suppress(StopIteration), closing(source.records(Tally())) as records:
            next(records)
            try:
                table = Table(source, header_line)
            except UserError as error:
                problem = error
                continue
            score = 0.0 if name == exported.OVERFLOW_SHEET else _sheet_score(table)
            tables.append((name, score))
            # The first sheet that will do is likelier to be the one meant than a somewhat larger one after it.
            if best is None or (score > 2 * best_score and best_score < 10 * _GOOD_SHEET):
                best, best_score = table, score
    if best is None:
        raise problem
    if others := [
        name for name, score in tables if name != best.source.sheet and score > min(_GOOD_SHEET, best_score / 2)
    ]:
        best.source.notices.append(
            Message(
                "Only sheet {sheet} was read. Other sheets with text: {others}.",
                sheet=best.source.sheet,
                others=", ".join(others),
            )
        )
    return best


def _sheet_score(table: Table) -> float:
    """A cover or a summary has few rows, one column, or no sentences."""
    text = table.described[table.roles.text[-1]]
    shape = (2 if table.header_line else 1) * (2 if len(table.columns) > 1 else 1)
    return text.text_score() * math.sqrt(min(len(text.cells), 400)) * shape / 4
