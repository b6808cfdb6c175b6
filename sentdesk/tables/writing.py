"""Writing rows with their results, as they come, to a file that appears whole or not at all."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from sentdesk.cells import Cell, shown
from sentdesk.messages import Message, UserError
from sentdesk.predictions import Predictions
from sentdesk.saving import refuse_overwriting, replacing
from sentdesk.tables import exported
from sentdesk.tables.exported import RISKY_STARTS, inert
from sentdesk.text.spans import Match

SUFFIXES = (".xlsx", ".csv", ".tsv")
Marks = Mapping[int, Sequence[Match]]  # a row's dictionary words, by column


class Results(NamedTuple):
    analyst: Sequence[str | None]
    predicted: Sequence[str | None]
    confidence: NDArray[np.float32]
    probabilities: NDArray[np.float32]
    notes: Sequence[str] = ()
    marks: Sequence[Marks] = ()


class Sink(Protocol):
    def write(self, rows: list[list[Cell]], marks: Sequence[Marks]) -> None: ...
    def finish(self) -> list[Message]: ...


class ResultWriter:
    """`labels` are those that the model gives probabilities for."""

    def __init__(
        self,
        target: Path,
        columns: Sequence[str],
        labels: Sequence[str],
        model_name: str,
        sources: Iterable[Path] = (),
        *,
        notes: bool = False,
        all_labels: Sequence[str] = (),
    ) -> None:
        if target.suffix.lower() not in SUFFIXES:
            raise UserError("{name} cannot be written in that format. End its name in .xlsx or .csv.", name=target.name)
        refuse_overwriting(target, sources)
        self.notices: list[Message] = []
        self.row_count = 0
        self._target, self._labels, self._model_name, self._notes = target, list(labels), model_name, notes
        self._all_labels = list(all_labels or labels)
        self._width = len(columns)
        self._header = [*columns, exported.LABEL, exported.SOURCE, exported.PREDICTED, exported.CONFIDENCE]
        self._header += [*(exported.PROBABILITY + label for label in labels), exported.MODEL, *[exported.NOTE] * notes]

    def __enter__(self) -> Self:
        self._stack = ExitStack()
        try:
            partial = self._stack.enter_context(replacing(self._target))
            self._sink: Sink
            if self._target.suffix.lower() == ".xlsx":
                from sentdesk.tables.xlsx import XlsxSink  # not loaded for CSV

                self._sink = XlsxSink(partial, self._header, self._width, self._all_labels, self._stack)
            else:
                separator = "\t" if self._target.suffix.lower() == ".tsv" else ","
                self._sink = _CsvSink(partial, self._header, separator, self._stack)
        except BaseException as error:
            self._stack.__exit__(type(error), error, error.__traceback__)
            raise
        return self

    def __exit__(self, *exception: Any) -> None:
        if exception[0]:
            self._stack.__exit__(*exception)
            return
        with self._stack:
            self.notices = self._sink.finish()

    def write(
        self,
        cells: Sequence[Sequence[Cell]],
        analyst: Sequence[str | None],
        predictions: Predictions,
        notes: Sequence[str] = (),
    ) -> None:
        choices = predictions.choices(self._labels)
        names = [*self._labels, None]  # -1 finds the last
        confidence = predictions.probabilities[np.arange(len(choices)), choices]
        self.write_results(
            cells,
            Results(
                analyst, [names[choice] for choice in choices.tolist()], confidence, predictions.probabilities, notes
            ),
        )

    def write_results(self, cells: Sequence[Sequence[Cell]], results: Results) -> None:
        figures = np.column_stack([results.confidence, results.probabilities]).astype(np.float64).round(4).tolist()
        unpredicted = [""] * (len(self._labels) + 3)
        rows: list[list[Cell]] = [
            [
                *row,
                analyst or predicted or "",
                exported.ANALYST if analyst else "model" if predicted else "",
                *((predicted, *numbers, self._model_name) if predicted else unpredicted),
            ]
            for row, analyst, predicted, numbers in zip(cells, results.analyst, results.predicted, figures, strict=True)
        ]
        if self._notes:
            for row, note in zip(rows, results.notes, strict=True):
                row.append(note)
        self._sink.write(rows, results.marks)
        self.row_count += len(rows)


class _CsvSink:
    def __init__(self, path: Path, header: list[str], separator: str, stack: ExitStack) -> None:
        file = stack.enter_context(path.open("w", encoding="utf-8", errors="replace", newline=""))
        file.write("\ufeff")  # without it Excel takes the file for the system's code page
        self._writer = csv.writer(file, delimiter=separator)
        self._writer.writerow(map(inert, header))

    def write(self, rows: list[list[Cell]], marks: Sequence[Marks]) -> None:
        self._writer.writerows(
            [(inert(cell) if cell[:1] in RISKY_STARTS else cell) if type(cell) is str else shown(cell) for cell in row]
            for row in rows
        )

    def finish(self) -> list[Message]:
        return []
