"""An opened file: its header, the roles of its columns, and its rows as a stream."""

import copy
from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple, Self

from sentdesk.cells import Cell, Roles, column_titles, shown, text_reader
from sentdesk.messages import Message, UserError
from sentdesk.tables import exported, limits
from sentdesk.tables.guessing import Column, describe_columns, guess_roles
from sentdesk.tables.header import ends_in_values, find_header
from sentdesk.tables.source import Record, Source, Tally, is_blank
from sentdesk.tables.spellings import LabelMap, spelling, usual_label
from sentdesk.text.normalise import fold

SAMPLE = 1000
_TOO_WIDE = Message(
    "Rows with more cells than the header had the surplus joined to their text: {count:,}, the first on line {line:,}."
)
_HEADER_AGAIN = Message("Repeats of the header were left out: {count:,}, the first on line {line:,}.")


class Batch(NamedTuple):
    cells: list[list[Cell]]
    texts: list[str]
    labels: list[str | None]  # the analyst's
    notes: list[str]
    done: float  # the share of the file read so far


class Table:
    """`header` names every column, with those of our own export moved to the end; `columns` leaves those out."""

    def __init__(self, source: Source, header_line: int | Literal["guess"] = "guess") -> None:
        self.source, self.path = source, source.path
        self.label_map = LabelMap(None)
        self._tally = Tally()
        with closing(source.records(Tally())) as records:
            head = list(islice(records, SAMPLE))
        if not head:
            raise no_rows(source)
        if header_line == "guess":
            found = find_header([cells for _, cells in head])
            header_line = 0 if found is None else head[found][0]
        self.header_line = header_line  # 0 for none
        self._typed_header = next((cells for line, cells in head if line == header_line), [])
        body = [record for record in head if record[0] > header_line]
        self.skipped = len(head) - len(body) - bool(self._typed_header)  # rows above the header
        if not body:
            raise no_rows(source)
        self._lay_out([cells for _, cells in body], whole=len(head) < SAMPLE)

        # Surplus cells join the text, which is not known yet: the guess is made on the rows that have none.
        self.roles = Roles()
        self._body = body
        regular = [record for record in body if not self._has_surplus(record[1])] or body
        self.described: list[Column] = describe_columns(
            self.columns if header_line else [""] * len(self.columns), list(self._shaped(iter(regular), Tally()))
        )
        self.guessed = guess_roles(self.described)
        if exported.LABEL in self.header:
            self.guessed = replace(self.guessed, label=self.header.index(exported.LABEL))
        self.roles = self.guessed

    def _lay_out(self, rows: list[list[Cell]], whole: bool) -> None:
        widths = Counter(map(len, rows))
        usual, count = widths.most_common(1)[0]
        if not self._typed_header and self.source.separator == "," and min(widths) > 1 and ends_in_values(rows, -1):
            self._width = min(widths)  # the wider rows have commas in their text
        elif not self._typed_header:
            self._width = max(width for width, seen in widths.items() if 3 * seen >= count)
        else:
            self._width = max(len(self._typed_header), usual if count > max(0.9 * len(rows), 2) else 0)
        names = [shown(cell).strip() for cell in self._typed_header]
        names += [""] * (self._width - len(names))
        self.is_export = any(map(exported.is_ours, names))
        self._guarded = self.is_export and self.source.sheet is None
        if self._guarded:
            names = [exported.restored(name) for name in names]

        empty = _blank_columns({column for column, name in enumerate(names) if not name}, iter(rows))
        if empty and not whole and self._width - len(empty) <= limits.MAX_COLUMNS:
            with closing(self.source.records(Tally())) as records:
                empty = _blank_columns(empty, (cells for line, cells in records if line > self.header_line))
        kept = [column for column in range(self._width) if column not in empty]
        self._kept = sorted(kept, key=lambda column: exported.is_ours(names[column]))
        self.header = [
            names[column] if self._typed_header else f"column_{at + 1}" for at, column in enumerate(self._kept)
        ]
        self.columns = [name for name in self.header if not exported.is_ours(name)]
        if len(self.columns) > limits.MAX_COLUMNS:
            raise limits.too_many_columns(self.path)
        if not self.columns:
            raise no_rows(self.source)

    @property
    def titles(self) -> list[str]:
        return column_titles(self.header)

    @property
    def text_column_names(self) -> list[str]:
        return [self.titles[column] for column in self.roles.text]

    @property
    def notices(self) -> list[Message]:
        """What the user should know of how it was read. It is complete once the rows have been read through."""
        notices = [*self.source.notices, *self._tally.notices]
        if self._label_name == exported.LABEL and not {exported.SOURCE, exported.PREDICTED} & set(self.header):
            notices.append(
                Message(
                    "No labels were taken: without sentdesk_source or sentdesk_predicted, yours cannot be told from "
                    "the model's. Rename sentdesk_label to take them all."
                )
            )
        return notices

    def column_index(self, name: str) -> int:
        return find_column(self.titles, name, self.path.name)

    def with_roles(self, roles: Roles) -> Self:
        if not roles.text:
            raise UserError("Choose at least one text column.")
        ours = [self.header[column] for column in roles.text if column >= len(self.columns)]
        if roles.label is not None and roles.label >= len(self.columns) and self.header[roles.label] != exported.LABEL:
            ours.append(self.header[roles.label])
        if ours:
            raise UserError("{column} was written by a model, not by a person. Choose another column.", column=ours[0])
        changed = copy.copy(self)
        changed.roles = roles
        return changed

    def with_labels(self, labels: Sequence[str] | None, label_map: Mapping[str, str | None] | None = None) -> Self:
        """Maps the label column onto `labels`; with None, the column names its own. An empty new name is no label."""
        changed = copy.copy(self)
        changed.label_map = LabelMap(labels, self.label_map.given if label_map is None else label_map)
        plain = LabelMap(labels)
        for given in changed.label_map.given.values():
            if given and not plain.knows(given):
                raise UserError(
                    "There is no label {label}. The labels are: {labels}.", label=given, labels=", ".join(labels or ())
                )
        return changed

    def sample(self) -> list[list[Cell]]:
        """The first rows, with a cell for each name in `header`."""
        return list(self._shaped(iter(self._body), Tally()))

    def sample_texts(self) -> list[str]:
        return list(map(text_reader(self.roles.text), self.sample()))

    def rows(self) -> Generator[list[Cell], None, None]:
        """Every row, with a cell for each name in `header`."""
        tally = self._tally = Tally()
        with closing(self.source.records(tally)) as records:
            yield from self._shaped(records, tally)

    @property
    def done(self) -> float:
        return self._tally.done

    def batches(self, size: int = 2000) -> Generator[Batch, None, None]:
        text_of, width = text_reader(self.roles.text), len(self.columns)
        size = max(1, min(size, 200_000 // width))
        with closing(self.rows()) as rows:
            while chunk := list(islice(rows, size)):
                try:
                    labels = [self.label_map[typed] for typed in self.typed_labels(chunk)]
                except KeyError:
                    raise self._unknown_labels() from None
                notes = self._own_column(exported.NOTE, chunk)
                cells = [row[:width] for row in chunk] if self.is_export else chunk
                yield Batch(cells, list(map(text_of, chunk)), labels, notes, self.done)

    def typed_labels(self, rows: list[list[Cell]]) -> list[str]:
        """The analyst's labels as typed. In our own export, a label that is only the model's counts as none."""
        if self.roles.label is None:
            return [""] * len(rows)
        typed = [shown(row[self.roles.label]) for row in rows]
        if self._label_name != exported.LABEL:
            return typed
        sources, predictions = self._own_column(exported.SOURCE, rows), self._own_column(exported.PREDICTED, rows)
        compared = exported.PREDICTED in self.header
        return [
            label if fold(source).strip() == exported.ANALYST or (compared and _differ(label, predicted)) else ""
            for label, source, predicted in zip(typed, sources, predictions, strict=True)
        ]

    @property
    def _label_name(self) -> str | None:
        return None if self.roles.label is None else self.header[self.roles.label]

    def _own_column(self, name: str, rows: list[list[Cell]]) -> list[str]:
        if name not in self.header:
            return [""] * len(rows)
        column = self.header.index(name)
        return [shown(row[column]) for row in rows]

    def _unknown_labels(self) -> UserError:
        typed: Counter[str] = Counter()
        with closing(self.rows()) as rows:
            while len(typed) < 1000 and (chunk := list(islice(rows, 2000))):
                typed.update(self.typed_labels(chunk))
        unknown = [" ".join(text.split())[:30] for text, _ in typed.most_common() if not self.label_map.knows(text)]
        return UserError(
            "Column {column} has labels that are not {labels}: {unknown}. "
            "Say what each means with --label-map OLD=NEW.",
            column=self._label_name,
            labels=", ".join(self.label_map.labels or ()),
            unknown=", ".join(unknown[:8]) + (", …" if len(unknown) > 8 else ""),
        )

    def _has_surplus(self, cells: list[Cell]) -> bool:
        return not all(map(is_blank, cells[self._width :]))

    def _shaped(self, records: Iterator[Record], tally: Tally) -> Iterator[list[Cell]]:
        width, header_line, kept = self._width, self.header_line, self._kept
        header = self._typed_header if len(kept) > 1 else None
        as_it_is = kept == list(range(width))
        count = 0
        for line, cells in records:
            if line <= header_line:
                continue
            if cells == header:
                tally.note(_HEADER_AGAIN, line)
                continue
            if (count := count + 1) > limits.MAX_ROWS:
                raise limits.too_many_rows(self.path)
            if len(cells) != width:
                cells = self._fitted(cells, line, tally)
            if self._guarded:
                cells = [exported.restored(shown(cell)) for cell in cells]
            yield cells if as_it_is else [cells[column] for column in kept]

    def _fitted(self, cells: list[Cell], line: int, tally: Tally) -> list[Cell]:
        if not self._has_surplus(cells):
            return (cells + [""] * self._width)[: self._width]
        # Spreadsheets pad the header to the widest row, so a wider row has separators that were left unquoted.
        tally.note(_TOO_WIDE, line)
        start = self._kept[self.roles.text[-1]] if self.roles.text else self._kept[-1]
        end = start + len(cells) - self._width + 1
        return [*cells[:start], (self.source.separator or " ").join(map(shown, cells[start:end])), *cells[end:]]


def find_column(titles: Sequence[str], name: str, file_name: str) -> int:
    """By its name, blind to case, width and spacing, or by its place: `column_3` or `3`."""
    if name in titles:
        return titles.index(name)
    places = {key: at for at in range(len(titles)) for key in (f"column{at + 1}", str(at + 1))}
    found = (places | {spelling(title): at for at, title in reversed(list(enumerate(titles)))}).get(spelling(name))
    if found is None:
        raise UserError(
            "{name} has no column {column}. Its columns are: {columns}.",
            name=file_name,
            column=name,
            columns=", ".join(" ".join(title.split())[:40] for title in titles[:30]),
        )
    return found


def no_rows(source: Source) -> UserError:
    if source.sheet is not None and len(source.sheets) > 1:
        return UserError(
            "Sheet {sheet} of {name} has no rows. Choose another sheet.", sheet=source.sheet, name=source.path.name
        )
    return UserError("{name} is empty: it has no rows to read. Choose another file.", name=source.path.name)


def _blank_columns(candidates: set[int], rows: Iterator[list[Cell]]) -> set[int]:
    while candidates and (row := next(rows, None)) is not None:
        candidates = {column for column in candidates if column >= len(row) or is_blank(row[column])}
    return candidates


def _differ(label: str, predicted: str) -> bool:
    if label == predicted:
        return False
    return (usual_label(label) or spelling(label)) != (usual_label(predicted) or spelling(predicted))
