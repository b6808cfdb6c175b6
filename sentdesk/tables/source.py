"""What the readers of text files and of workbooks have in common."""

from collections.abc import Generator
from pathlib import Path
from typing import Protocol, TypeAlias

from sentdesk.cells import Cell
from sentdesk.messages import Message

# A row that is not empty: its line or row number, counted from 1, and its cells.
Record: TypeAlias = tuple[int, list[Cell]]


class Tally:
    """What one pass over a file has met: how far it is, and the lines that needed mending."""

    def __init__(self) -> None:
        self.done = 0.0
        self._found: dict[str, tuple[Message, int, int]] = {}

    def note(self, message: Message, line: int) -> None:
        """The message is told once, with the first `line` and the `count`."""
        _, first, count = self._found.get(message.template, (message, line, 0))
        self._found[message.template] = (message, first, count + 1)

    @property
    def notices(self) -> list[Message]:
        return [Message(found.template, line=line, count=count) for found, line, count in self._found.values()]


class Source(Protocol):
    path: Path
    sheet: str | None
    sheets: list[str]
    encoding: str | None
    separator: str | None
    notices: list[Message]

    def records(self, tally: Tally) -> Generator[Record, None, None]: ...


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and (not cell or cell.isspace())


def is_empty(cells: list[Cell]) -> bool:
    return is_blank(cells[0]) and all(map(is_blank, cells)) if cells else True
