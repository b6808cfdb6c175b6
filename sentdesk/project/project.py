"""A project as the rest of the program sees it. Any thread may use it."""

import json
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from sentdesk.cells import Cell, Roles
from sentdesk.predictions import Status
from sentdesk.project.arrays import PENDING, AnyIds, Ids
from sentdesk.project.database import DamagedProjectError, Database, create_file
from sentdesk.project.edits import SECOND_LOOK, Entry
from sentdesk.project.versions import pending
from sentdesk.project.views import Views
from sentdesk.text.spans import Polarity


class Row(NamedTuple):
    id: int
    cells: list[Cell]
    text: str
    analyst: str | None
    predicted: str | None
    confidence: float  # 0 without a prediction
    probabilities: dict[str, float]  # by the project's labels; empty without a prediction
    status: Status | None  # None until it is classified
    note: str
    second_look: bool
    changed: bool  # by the last change of model version

    @property
    def label(self) -> str | None:
        return self.analyst or self.predicted


class Project(Views):
    """Built up in layers, a file each: store, rows, labels, edits, versions, views."""

    @classmethod
    def create(
        cls, path: Path, columns: Sequence[str], roles: Roles, settings: Mapping[str, Any] | None = None
    ) -> Self:
        if path.exists():
            raise FileExistsError(path)
        create_file(path, {**(settings or {}), "id": uuid.uuid4().hex, "columns": [*columns], "roles": asdict(roles)})
        return cls.open(path)

    @classmethod
    def open(cls, path: Path) -> Self:
        database = Database(path.resolve())
        try:
            try:
                return cls(database)
            except (ValueError, LookupError, TypeError) as error:  # SQLite checks its pages, not what we keep in them
                raise DamagedProjectError(path) from error
        except BaseException:
            database.close()
            raise

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def id(self) -> str:
        """The same for a project and its copies."""
        return str(self._settings["id"])

    def row(self, row_id: int) -> Row:
        return self.rows([row_id])[0]

    def rows(self, ids: AnyIds) -> list[Row]:
        checked = self._ids(ids)
        rows = []
        all_cells = self.cells(checked)
        with self.database.writing:
            arrays, names = self._arrays, [*self._labels, None]  # -1 finds the last
            known = self.predictable_labels()
            probabilities = self.label_probabilities(checked, known).tolist()
            statuses = self.predictions(checked).status.tolist()
            for row, cells, shares, status in zip(checked.tolist(), all_cells, probabilities, statuses, strict=True):
                predicted, previous = names[arrays.predicted[row]], names[arrays.previous[row]]
                rows.append(
                    Row(
                        id=row,
                        cells=cells,
                        text=self._text_of(cells),
                        analyst=names[arrays.analyst[row]],
                        predicted=predicted,
                        confidence=float(arrays.confidence[row]),
                        probabilities=dict(zip(known, shares, strict=True)) if predicted else {},
                        status=None if status == PENDING else Status(status),
                        note=self.note(row),
                        second_look=bool(arrays.second_look[row]),
                        changed=bool(predicted and previous and predicted != previous),
                    )
                )
        return rows

    def predictable_labels(self) -> list[str]:
        """Those of `labels` that the active model can give."""
        version = self.active_version
        known = self.label_names(version) if version else []
        return [name for name in self._labels if name in known]

    def earlier_text(self, row_id: int) -> str | None:
        """What the row said before a later download changed it."""
        found = self.database.read("SELECT text FROM earlier_texts WHERE id = ?", (int(row_id),))
        return json.loads(found[0][0]) if found else None

    def append_rows(
        self,
        rows: Sequence[Sequence[Cell]],
        labels: Sequence[str | None] | None = None,
        notes: Sequence[str] | None = None,
        texts: Sequence[str] | None = None,
    ) -> Ids:
        """Adds rows with the analyst's labels and notes that came with them, all or nothing. A caller that has
        already joined their `texts` saves the time of doing it again."""
        if not rows:
            return np.zeros(0, np.int64)
        packed = self._pack(rows, texts)
        with self.database.writing:
            ids = np.arange(len(rows), dtype=np.int64) + self.row_count + 1
            entries = []
            if labels and any(labels):
                codes = self._code_array(labels)
                given = codes[codes > 0]
                entries.append(Entry("label", ids[codes > 0], bytes(len(given)), given.tobytes()))
            entries += [
                Entry("note", ids[at : at + 1], b"", note.encode()) for at, note in enumerate(notes or []) if note
            ]
            with self.database.transaction(durable=False) as connection:
                self._write_rows(connection, ids, packed)
                for entry in entries:
                    self._write_entry(connection, "import", entry)
            self._remember_rows(ids, packed)
            for entry in entries:
                self._apply("import", entry)
        return ids

    def replace_rows(self, ids: AnyIds, rows: Sequence[Sequence[Cell]]) -> Ids:
        """Gives rows new cells. Those whose text changed are returned: they keep the analyst's label, lose their
        predictions, and are marked for a second look."""
        checked = self._ids(ids)
        if not len(checked):
            return checked
        packed = self._pack(rows)
        with self.database.writing:
            reworded: Ids = checked[packed.digests != self._arrays.digest[checked]]
            marks = self._marks(reworded)
            entry = Entry("label", reworded, marks.tobytes(), (marks | np.uint8(SECOND_LOOK)).tobytes())
            earlier = list(zip(reworded.tolist(), map(json.dumps, self.texts(reworded)), strict=True))
            with self.database.transaction() as connection:
                self._write_rows(connection, checked, packed)
                if earlier:
                    connection.executemany("REPLACE INTO earlier_texts VALUES (?, ?)", earlier)
                    self._forget_predictions(connection, reworded)
                    self._write_entry(connection, "import", entry)
            self._remember_rows(checked, packed)
            if earlier:
                for version in self.versions():
                    self._remember_predictions(version, reworded, pending(len(reworded), version))
                self._apply("import", entry)
        return reworded

    def import_notes(self, notes: Mapping[int, str]) -> None:
        """Adds notes from a file to those that the rows have."""
        with self.database.writing:
            entries = []
            for row, note in notes.items():
                if note not in (own := self.note(row)):
                    joined = note if own in note else f"{own}\n{note}"
                    entries.append(Entry("note", self._ids([row]), own.encode(), joined.encode()))
            with self.database.transaction(durable=False) as connection:
                for entry in entries:
                    self._write_entry(connection, "import", entry)
            for entry in entries:
                self._apply("import", entry)

    def dictionary(self) -> dict[str, Polarity]:
        """The analyst's own entries."""
        return dict(self._settings.get("dictionary", {}))

    def update_dictionary(self, entries: Mapping[str, Polarity | None]) -> None:
        """Adds or changes entries; None removes one."""
        with self.database.writing:
            merged = {**self.dictionary(), **entries}
            self.set_setting("dictionary", {phrase: polarity for phrase, polarity in merged.items() if polarity})
