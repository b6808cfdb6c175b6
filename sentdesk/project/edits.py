"""The append-only log of what the analyst did. It is autosave, undo and training data at once."""

import json
import sqlite3
import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentdesk.project.arrays import AnyIds, Ids, pack_ids, unpack_ids
from sentdesk.project.database import Database
from sentdesk.project.labels import MAX_CODES, Labels

Kind = Literal["label", "note", "rename"]
Step = Literal["do", "undo", "redo", "import"]  # what an import brings is not the analyst's to undo

SECOND_LOOK = MAX_CODES + 1  # a bit beside the label's code, so that undo brings the mark back too
NO_IDS = np.zeros(0, np.int64)


class Change(NamedTuple):
    """What an action changed. After a `rename` there are no ids, and any row may look different."""

    kind: Kind
    ids: Ids


class Entry(NamedTuple):
    kind: Kind
    ids: Ids
    before: bytes  # label: a byte a row; note: UTF-8; rename: JSON of names by code
    after: bytes


class Edits(Labels):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.edit_count = 0  # the log's last sequence number
        self._notes: dict[int, str] = {}
        self._done: list[int] = []
        self._undone: list[int] = []
        with database.reader() as connection:
            log = connection.execute("SELECT sequence, step, kind, ids, after FROM edits ORDER BY sequence")
            for sequence, step, kind, ids, after in log:
                self._play(sequence, step, Entry(kind, unpack_ids(ids), b"", after))

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def set_labels(self, ids: AnyIds, label: str | None) -> Change:
        """Gives the rows the analyst's label, or takes it off, as one undo step. It is on disk when this returns."""
        with self.database.writing:
            checked = self._ids(ids)
            code = 0 if label is None else self._codes([label])[0]
            return self._mark(checked, np.full(len(checked), code, np.uint8))

    def set_each_label(self, ids: AnyIds, labels: Sequence[str | None]) -> Change:
        """Like `set_labels`, with a label for each row."""
        with self.database.writing:
            return self._mark(self._ids(ids), self._code_array(labels))

    def confirm(self, ids: AnyIds) -> Change:
        """Makes the label that each row shows the analyst's own."""
        with self.database.writing:
            checked = self._ids(ids)
            codes = np.array([*self._codes(self._labels), 0], np.uint8)  # -1 finds the last
            own = self._arrays.code[checked]
            return self._mark(checked, np.where(own > 0, own, codes[self._arrays.final[checked]]))

    def note(self, row_id: int) -> str:
        return self._notes.get(row_id, "")

    def notes(self) -> dict[int, str]:
        return self._notes.copy()

    def set_note(self, row_id: int, note: str) -> Change:
        with self.database.writing:
            if note == self.note(row_id):
                return Change("note", NO_IDS)
            before, after = self.note(row_id).encode(), note.encode(errors="replace")
            return self._record("do", Entry("note", self._ids([row_id]), before, after))

    def rename_label(self, old: str, new: str) -> Change:
        with self.database.writing:
            return self._rename(old, old if old == new.strip() else self._unused(new))

    def merge_labels(self, source: str, target: str) -> Change:
        """`source` becomes `target`, in the analyst's labels and the model's. Undo parts them again."""
        with self.database.writing:
            if target not in self._labels:
                raise KeyError(target)
            return self._rename(source, target)

    def undo(self) -> Change | None:
        with self.database.writing:
            return self._reverse("undo", self._done[-1]) if self._done else None

    def redo(self) -> Change | None:
        with self.database.writing:
            return self._reverse("redo", self._undone[-1]) if self._undone else None

    def _code_array(self, labels: Sequence[str | None]) -> NDArray[np.uint8]:
        names = [name for name in dict.fromkeys(labels) if name is not None]
        codes = dict(zip(names, self._codes(names), strict=True))
        return np.array([0 if label is None else codes[label] for label in labels], np.uint8)

    def _marks(self, ids: Ids) -> NDArray[np.uint8]:
        return self._arrays.code[ids] | self._arrays.second_look[ids] * np.uint8(SECOND_LOOK)

    def _mark(self, ids: Ids, marks: NDArray[np.uint8]) -> Change:
        ids, first = np.unique(ids, return_index=True)
        before, after = self._marks(ids), marks[first]
        old, new = self._index_of_code[before & MAX_CODES], self._index_of_code[after]
        # Merged labels have different codes and one name.
        differs = (before != after) & ((old != new) | (new < 0) | (before >= SECOND_LOOK))
        if not differs.any():
            return Change("label", NO_IDS)
        return self._record("do", Entry("label", ids[differs], before[differs].tobytes(), after[differs].tobytes()))

    def _rename(self, old: str, new: str) -> Change:
        if not (codes := self._codes_named(old)):
            raise KeyError(old)
        if old == new:
            return Change("rename", NO_IDS)
        before, after = (json.dumps(dict.fromkeys(codes, name)).encode() for name in (old, new))
        return self._record("do", Entry("rename", NO_IDS, before, after))

    def _reverse(self, step: Step, sequence: int) -> Change:
        ((kind, ids, before, after),) = self.database.read(
            "SELECT kind, ids, before, after FROM edits WHERE sequence = ?", (sequence,)
        )
        ids = unpack_ids(ids)
        if kind == "label":
            after = self._marks(ids).tobytes()  # a merge may have marked these rows since
        return self._record(step, Entry(kind, ids, after, before))

    def _record(self, step: Step, entry: Entry) -> Change:
        with self.database.transaction() as connection:
            self._write_entry(connection, step, entry)
        self._apply(step, entry)
        return Change(entry.kind, entry.ids)

    def _write_entry(self, connection: sqlite3.Connection, step: Step, entry: Entry) -> None:
        connection.execute(
            "INSERT INTO edits VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            (time.time(), step, entry.kind, pack_ids(entry.ids), entry.before, entry.after),
        )

    def _apply(self, step: Step, entry: Entry) -> None:
        self._play(self.edit_count + 1, step, entry)
        if entry.kind == "rename" or self._listed() != self._labels:
            self._refresh_all()
        else:
            self._refresh(entry.ids)

    def _play(self, sequence: int, step: Step, entry: Entry) -> None:
        if entry.kind == "label":
            marks = np.frombuffer(entry.after, np.uint8)
            codes = marks & MAX_CODES
            self._uses -= np.bincount(self._arrays.code[entry.ids], minlength=len(self._uses))
            self._uses += np.bincount(codes, minlength=len(self._uses))
            self._arrays.code[entry.ids] = codes
            self._arrays.second_look[entry.ids] = marks >= SECOND_LOOK
            self._arrays.labelled_at[entry.ids] = sequence
        elif entry.kind == "rename":
            self._renamed.update({int(code): name for code, name in json.loads(entry.after).items()})
        elif entry.after:
            self._notes[int(entry.ids[0])] = entry.after.decode()
        else:
            self._notes.pop(int(entry.ids[0]), None)

        self.edit_count = sequence
        if step == "do":
            self._done.append(sequence)
            self._undone.clear()
        elif step == "undo":
            self._done.pop()
            self._undone.append(sequence)
        elif step == "redo":
            self._undone.pop()
            self._done.append(sequence)
