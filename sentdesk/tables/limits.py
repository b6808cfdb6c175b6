"""How much can be opened, and the refusals past that."""

from pathlib import Path

from sentdesk.messages import UserError

MAX_ROWS = 2_000_000
MAX_COLUMNS = 1000
MAX_CELL = 200_000  # characters
MAX_UNPACKED = 2_000_000_000  # bytes of a workbook
MAX_SHEET_CELLS = 30_000_000  # rows times columns, since a sheet is held in memory whole


def too_many_rows(path: Path) -> UserError:
    return UserError(
        "{name} goes past the limit of {limit:,} rows. Split it into smaller files.", name=path.name, limit=MAX_ROWS
    )


def too_many_columns(path: Path) -> UserError:
    return UserError(
        "{name} has more than {limit:,} columns. Save a copy without those that you do not need.",
        name=path.name,
        limit=MAX_COLUMNS,
    )


def cell_too_long(path: Path, line: int) -> UserError:
    return UserError(
        "Line {line:,} of {name} has a cell of more than {limit:,} characters, or a quote that never closes. "
        "Shorten the cell, or close the quote.",
        name=path.name,
        line=line,
        limit=MAX_CELL,
    )


def workbook_too_large(path: Path) -> UserError:
    return UserError(
        "{name} unpacks to more than {limit:,} MB. Save its sheet as CSV and open that.",
        name=path.name,
        limit=MAX_UNPACKED // 1_000_000,
    )


def sheet_too_large(path: Path) -> UserError:
    return UserError(
        "A sheet of {name} spans more than {limit:,} cells. Clear stray cells far from the table, or save it as CSV.",
        name=path.name,
        limit=MAX_SHEET_CELLS,
    )
