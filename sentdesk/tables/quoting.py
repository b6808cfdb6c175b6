"""Splitting lines into cells. The csv module reads what is well formed; a stray quote costs no row."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from sentdesk.messages import Message
from sentdesk.tables.limits import MAX_CELL
from sentdesk.tables.source import Tally

NO_SEPARATOR = "\uffff"  # not a character, so each line is one cell
_LONGEST_MENDED_ROW = 30  # lines
_STRAY_QUOTE = Message("Rows with a stray quote were read as typed: {count:,}, the first on line {line:,}.")
_DIGITS = re.compile(r"\d+")


class CellTooLongError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


class Splitter:
    """Iterates over (line number, cells). `width` is how many cells a row should have, or 0 if that is not known."""

    def __init__(self, lines: Iterable[str], separator: str, width: int, tally: Tally, spaced: bool = False) -> None:
        self._lines = iter(lines)
        self._separator = separator
        self._width = width
        self._tally = tally
        self._spaced = spaced
        self._taken: list[str] = []  # the lines of the row being read
        self._returned: deque[str] = deque()  # lines that an open quote swallowed
        end = rf" *(?={re.escape(separator)}|\Z)"
        self._well_quoted = re.compile(rf'"((?:[^"]|"")*+)"{end}')
        self._backslashed = re.compile(rf'"((?:\\.|[^"\\])*+)"{end}')
        self._loosely_quoted = re.compile(rf'"(.*?)"{end}', re.DOTALL)
        self._among_quoted = re.compile(
            rf'"(.*?)"(?={re.escape(separator)}(?:"|[\d.]*(?:{re.escape(separator)}|\Z))|\Z)'
        )

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        csv.field_size_limit(MAX_CELL)
        taken, line = self._taken, 1
        while True:
            reader = csv.reader(self._feed(), delimiter=self._separator, strict=True, skipinitialspace=self._spaced)
            try:
                for cells in reader:
                    if len(taken) > 1 and self._swallowed_rows():
                        break
                    yield line, cells
                    line += len(taken)
                    taken.clear()
                else:
                    return
            except csv.Error as error:
                if "field limit" in str(error) and not self._ran_over_rows():
                    raise CellTooLongError(line) from None
            cells, used = self._mend()
            if max(map(len, cells)) > MAX_CELL:
                raise CellTooLongError(line)
            self._tally.note(_STRAY_QUOTE, line)
            self._returned.extendleft(reversed(taken[used:]))
            taken.clear()
            yield line, cells
            line += used

    def _feed(self) -> Iterator[str]:
        while self._returned:
            self._taken.append(self._returned.popleft())
            yield self._taken[-1]
        keep = self._taken.append
        for line in self._lines:
            keep(line)
            yield line

    def _is_whole_row(self, line: str) -> bool:
        return self._width > 1 and line.count(self._separator) >= self._width - 1

    def _ran_over_rows(self) -> bool:
        return len(self._taken) > 1 and sum(map(self._is_whole_row, self._taken)) > 0.8 * len(self._taken)

    def _swallowed_rows(self) -> bool:
        """Two stray quotes can pair up into a well-formed cell. Each of its lines then looks like a row."""
        if not self._is_whole_row(self._taken[0]):
            return False
        lines = [line for line in self._taken if line.strip()]
        if not all(map(self._is_whole_row, lines)):
            return False
        starts = {_DIGITS.sub("0", line.partition(self._separator)[0]) for line in lines}
        return self._separator == "\t" or (len(starts) == 1 and "0" in starts.pop())

    def _mend(self) -> tuple[list[str], int]:
        """The cells of a row that is not well formed, and how many lines it has."""
        first = self._taken[0].rstrip("\r\n")
        literal, loose = self._split(first, self._well_quoted), self._split(first, self._loosely_quoted)
        # Where every cell is quoted, the quotes inside one were not doubled. Elsewhere a quote is part of the text.
        readings = [loose, self._split(first, self._among_quoted)]
        readings.insert(2 if f'"{self._separator}"' in first else 0, literal)
        if '\\"' in first:
            readings.insert(0, self._split(first, self._backslashed))
        for cells in readings:
            if len(cells) == self._width or not self._width:
                return cells, 1
        if len(loose) < self._width:
            for _ in islice(self._feed(), max(0, _LONGEST_MENDED_ROW - len(self._taken))):
                pass
            for used in range(2, min(len(self._taken), _LONGEST_MENDED_ROW) + 1):
                if self._is_whole_row(self._taken[used - 1]):
                    break
                cells = self._split("".join(self._taken[:used]).rstrip("\r\n"), self._loosely_quoted)
                if len(cells) == self._width:
                    return cells, used
        return literal, 1

    def _split(self, text: str, quoted: re.Pattern[str]) -> list[str]:
        cells, start = [], 0
        while start <= len(text):
            if match := quoted.match(text, start):
                cells.append(match[1].replace('\\"', '"').replace('""', '"'))
                end = match.end()
            else:
                end = found if (found := text.find(self._separator, start)) >= 0 else len(text)
                cells.append(text[start:end])
            start = end + 1
        return cells
