"""CSV, TSV and plain text."""

import codecs
import re
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TextIO, cast

import chardet

from sentdesk.cells import Cell
from sentdesk.messages import Message, UserError
from sentdesk.tables import limits
from sentdesk.tables.header import SEARCHED, ends_in_values, usual_kinds
from sentdesk.tables.kinds import Kind, is_column_name, is_sentence, kind
from sentdesk.tables.quoting import NO_SEPARATOR, CellTooLongError, Splitter
from sentdesk.tables.source import Record, Tally, is_empty

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932", "euc-jp", "cp1252")
SEPARATORS = ("\t", ",", ";", "|")
_DETECTED_BYTES = 2_000_000
_SNIFFED_LINES = 200
_LONGEST_LINE = 20_000_000
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.IGNORECASE)
_MARKUP = re.compile(r'\s*(?:<(?:\?xml|!doctype|html|table|meta|head)|\{\\rtf|\[?\s*\{\s*"[^"]+"\s*:)', re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")


class Dialect(NamedTuple):
    separator: str = NO_SEPARATOR
    width: int = 1
    spaced: bool = False  # a space comes between each separator and the next quote


class UndecodableError(UserError):
    """Another encoding may read it."""


def not_a_table(path: Path) -> UserError:
    return UserError("{name} is not a spreadsheet or a text file. Save it as .xlsx or .csv first.", name=path.name)


def unreadable(path: Path, error: OSError) -> UserError:
    if isinstance(error, FileNotFoundError):
        return UserError("There is no file {path}. Check its name and folder.", path=path)
    if path.is_dir():
        return UserError("{name} is a folder. Give the name of a file.", name=path.name)
    return UserError(
        "{name} cannot be read ({reason}). Close any program that holds it, or copy it first.",
        name=path.name,
        reason=error.strerror,
    )


class TextFile:
    def __init__(self, path: Path, encoding: str | None = None, separator: str | None = None) -> None:
        self.path = path
        self.sheet: str | None = None
        self.sheets: list[str] = []
        self.notices: list[Message] = []
        self.encoding: str | None = _codec(encoding) if encoding else self._detect()
        with self._open() as file:
            lines = list(islice(self._lines(file), _SNIFFED_LINES))
        head = "".join(lines)[:20_000]
        if _MARKUP.match(head) or len(_CONTROL.findall(head)) > max(8, len(head) / 20):
            raise not_a_table(path)
        hint = _EXCEL_HINT.fullmatch(lines[0]) if lines else None
        self._first_line = 2 if hint else 1
        separator = separator or (hint[1] if hint else None)
        self._dialect = _sniff(lines[self._first_line - 1 :], separator)
        self.separator: str | None = self._dialect.separator

    def records(self, tally: Tally) -> Generator[Record, None, None]:
        separator, width, spaced = self._dialect
        with self._open() as file:
            size = max(self.path.stat().st_size, 1)
            try:
                for count, record in enumerate(Splitter(self._lines(file), separator, width, tally, spaced)):
                    if not count % 256:
                        tally.done = file.buffer.tell() / size
                    if not is_empty(cast(list[Cell], record[1])) and record[0] >= self._first_line:
                        yield cast(Record, record)
            except CellTooLongError as error:
                raise limits.cell_too_long(self.path, error.line) from None

    def may_pass_row_limit(self) -> bool:
        """By a count of line ends, which is many times quicker than reading rows."""
        with self.path.open("rb") as file:
            end = b"\n" if b"\n" in file.peek() else b"\r"
            return sum(block.count(end) for block in iter(partial(file.read, 1 << 20), b"")) >= limits.MAX_ROWS

    def _detect(self) -> str:
        with self.path.open("rb") as file:
            head = file.read(_DETECTED_BYTES)
        found = chardet.detect(head, max_bytes=_DETECTED_BYTES, include_encodings=ENCODINGS, compat_names=False)
        name = found["encoding"]
        # A stray NUL can make a small file pass for UTF-16 without a mark, in which its line ends vanish.
        if name is None or (name.startswith("utf-16-") and b"\n" in head and "\n" not in head.decode(name, "replace")):
            raise not_a_table(self.path)
        return _codec(name)

    def _open(self, errors: str = "strict") -> TextIO:
        try:
            return self.path.open(encoding=self.encoding, errors=errors, newline="")
        except OSError as error:
            raise unreadable(self.path, error) from error

    def _lines(self, file: TextIO) -> Iterator[str]:
        try:
            for number, line in enumerate(iter(partial(file.readline, _LONGEST_LINE), ""), 1):
                if len(line) == _LONGEST_LINE:
                    raise limits.cell_too_long(self.path, number)
                if number == 1:
                    line = first = line.lstrip("\ufeff")
                    marked = f"\ufeff{first}"
                if line != "\x1a":  # old Windows programs end a file so
                    yield first if line == marked else line  # downloads joined end to end have a mark each
        except UnicodeError:
            raise self._undecodable() from None
        except OSError as error:
            raise unreadable(self.path, error) from error

    def _undecodable(self) -> UserError:
        line = 1
        with self._open("replace") as file, suppress(UnicodeError):
            line = next((number for number, text in enumerate(file, 1) if "\ufffd" in text), 1)
        message = Message(
            "Line {line:,} of {name} is not {encoding} text. Choose another encoding, or save it again as CSV UTF-8.",
            line=line,
            name=self.path.name,
            encoding=self.encoding,
        )
        return UndecodableError(message.template, **message.values)


def _codec(encoding: str) -> str:
    try:
        name = codecs.lookup("cp932" if encoding.lower() == "windows-31j" else encoding).name
        "".encode(name)  # refuses codecs such as base64
    except LookupError:
        raise UserError(
            "There is no encoding {encoding}. Try utf-8, utf-16, cp932, euc-jp or cp1252.", encoding=encoding
        ) from None
    # What people call Shift_JIS and EUC-JP includes ① and ㈱, which Python's codecs of those names lack.
    return {"shift_jis": "cp932", "euc_jp": "euc_jis_2004", "utf-8-sig": "utf-8"}.get(name, name)


def _sniff(lines: list[str], separator: str | None) -> Dialect:
    best, best_score = Dialect(separator or NO_SEPARATOR), (0.0, False, 0)
    text = "".join(lines)
    if not text.strip(", \r\n"):
        return Dialect(",")
    for candidate in [separator] if separator else SEPARATORS:
        if candidate not in text:
            continue
        spaced = text.count(f'{candidate} "') > text.count(f'{candidate}"') and _all_spaced(lines, candidate)
        rows: list[list[str]] = []
        with suppress(CellTooLongError):
            rows.extend(cells for _, cells in Splitter(lines, candidate, 0, Tally(), spaced) if "".join(cells).strip())
        width, agreement = _agreement(rows, candidate, chosen=bool(separator))
        score = (round(agreement, 1), candidate == "\t", width)
        if agreement and score > best_score:
            best, best_score = Dialect(candidate, width, spaced), score
    return best


def _all_spaced(lines: list[str], separator: str) -> bool:
    return lines[0].count(separator) == lines[0].count(f"{separator} ") > 0


def _agreement(rows: list[list[str]], separator: str, chosen: bool) -> tuple[int, float]:
    """The rows' usual width, and how well they make a table of it: 0 if the separator is only punctuation."""
    split = [row for row in rows if len(row) > 1]
    if not split:
        return 1, 0.0
    for index, row in enumerate(rows[:SEARCHED]):
        names = sum(map(is_column_name, row))
        plain = not any(kind(cell) is Kind.NUMBER or is_sentence(cell) for cell in row if not is_column_name(cell))
        if len(row) > 1 and names >= min(2, len(row) - 1) and plain:
            below = rows[index:]
            mostly_split = 2 * sum(len(other) > 1 for other in below) > len(below)
            if (names > 1 and not index) or (mostly_split and (names > 1 or not _is_prose(below[1:]))):
                width = max(len(row), Counter(map(len, below)).most_common(1)[0][0] if len(below) > 20 else 0)
                return width, 1 + sum(len(other) == len(row) for other in below) / len(below)
    width, count = Counter(map(len, split)).most_common(1)[0]
    above = rows.index(split[0])  # a title has no separators
    share = count / (len(rows) - (above if above < min(count, 8) else 0))
    if chosen or (separator == "\t" and 2 * len(split) >= len(rows)):
        return width, share
    if len(rows[0]) == 1 and is_column_name(rows[0][0]) and _is_prose(split):
        return 1, 0.0
    numbered = len(split) > 0.9 * len(rows) > 2 and any(ends_in_values(split, end) for end in (0, -1))
    return width, share if numbered or (share >= 0.8 and not _is_prose(split)) else 0.0


def _is_prose(rows: list[list[str]]) -> bool:
    """Sentences cut at their commas: words in every column, and a space or the rest of 1,980 after each cut."""
    later = [cell for row in rows for cell in row[1:]]
    cut = sum(bool(re.match(r" |\d{3}(?!\d)|$", cell)) for cell in later)
    return any(later) and cut > 0.7 * len(later) and set(usual_kinds(rows).values()) == {Kind.WORDS}
