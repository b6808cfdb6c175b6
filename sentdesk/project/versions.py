"""Model versions and their predictions, which live apart from the analyst's labels and never replace one."""

import json
import sqlite3
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sentdesk.predictions import Predictions, Status
from sentdesk.project.arrays import NO_LABEL, PENDING, AnyIds, Ids, pack_ids, unpack_ids
from sentdesk.project.database import Database
from sentdesk.project.edits import Edits


@dataclass(frozen=True)
class Version:
    id: int
    name: str
    labels: list[str]  # the model's own, in the order of its probabilities
    codes: list[int]  # the project's label for each of them
    bundled: str | None  # None when its files are in the project
    details: dict[str, Any]
    created: float
    edit_count: int  # how much of the log it was trained on


class Versions(Edits):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        stored = database.read("SELECT id, fields FROM versions ORDER BY id")
        self._versions = {number: Version(**json.loads(fields)) for number, fields in stored}
        self._load_active()

    def versions(self) -> list[Version]:
        return list(self._versions.values())

    def version(self, version_id: int) -> Version:
        return self._versions[version_id]

    @property
    def active_version(self) -> Version | None:
        return self._versions.get(self._settings.get("active_version", 0))

    @property
    def previous_version(self) -> Version | None:
        return self._versions.get(self._settings.get("previous_version", 0))

    @property
    def threshold(self) -> float:
        return float(self._settings.get("threshold", 0.5))

    def set_threshold(self, threshold: float) -> None:
        with self.database.writing:
            self.set_setting("threshold", threshold)
            self._refresh_all()

    def add_version(
        self,
        name: str,
        labels: Sequence[str],
        *,
        bundled: str | None = None,
        files: Mapping[str, bytes] | None = None,
        details: Mapping[str, Any] | None = None,
        edit_count: int = 0,
    ) -> Version:
        """Adds a version without switching it on. A retrained one has the `edit_count` of when it read its labels."""
        with self.database.writing:
            number = max(self._versions, default=0) + 1
            codes = self._codes(labels, or_original=True)
            version = Version(number, name, list(labels), codes, bundled, dict(details or {}), time.time(), edit_count)
            self._save_version(version, files or {})
            return version

    def label_names(self, version: Version) -> list[str]:
        """What each of the version's labels is called now."""
        return [self._name(code) for code in version.codes]

    def version_files(self, version_id: int) -> dict[str, bytes]:
        return dict(self.database.read("SELECT name, content FROM version_files WHERE version = ?", (version_id,)))

    def version_file(self, version_id: int, name: str) -> bytes | None:
        found = self.database.read(
            "SELECT content FROM version_files WHERE version = ? AND name = ?", (version_id, name)
        )
        return found[0][0] if found else None

    def activate(self, version_id: int | None) -> None:
        """Shows this version's predictions, or none. Its labels take the place of the last model's; labels that the
        analyst added or used stay."""
        with self.database.writing:
            old, new = self.active_version, None if version_id is None else self._versions[version_id]
            if old == new:
                return
            offered = self._settings.get("offered_labels", [])
            if new:
                dropped = set(old.codes if old else []) - set(new.codes)
                kept = [code for code in offered if code not in dropped]
                offered = kept if set(new.codes) <= set(kept) else list(dict.fromkeys(new.codes + kept))
            settings = {"active_version": new.id if new else 0, "previous_version": old.id if old else 0}
            with self._saving({**settings, "offered_labels": offered}):
                pass
            self._load_active()

    def new_label_count(self) -> int:
        """How many of the analyst's labels the active version has not been trained on. The spot check's never are."""
        count, arrays, version = self.row_count + 1, self._arrays, self.active_version
        fresh = arrays.labelled_at[:count] > (version.edit_count if version else 0)
        fresh[self._settings.get("spot_check", [])] = False
        return int(np.count_nonzero(fresh & (arrays.code[:count] > 0)))

    def unclassified(self, version_id: int | None = None) -> Ids:
        """The rows with text that a version, by default the active one, has yet to see."""
        return np.flatnonzero(self.predictions(None, version_id).status == PENDING) + 1

    def predictions(self, ids: AnyIds | None = None, version_id: int | None = None) -> Predictions:
        """As the model gave them, by its own labels. A row that it has not seen has zeros and the status PENDING."""
        checked = self._ids(ids)
        with self.database.writing:
            if version_id is None or self._versions[version_id] == self.active_version:
                stored = Predictions(self._arrays.probabilities, self._arrays.status)
            else:
                stored = self._read_predictions(self._versions[version_id])
            status = np.where(self._arrays.digest[checked] == 0, np.uint8(Status.NO_TEXT), stored.status[checked])
            return Predictions(stored.probabilities[checked], status)

    def predicted_labels(self, ids: AnyIds | None = None) -> NDArray[np.int8]:
        """Like `final_labels`, of the active model's labels alone."""
        return self._take("predicted", ids)

    def confidences(self, ids: AnyIds | None = None) -> NDArray[np.float32]:
        """The probability of the predicted label, or 0."""
        return self._take("confidence", ids)

    def label_probabilities(
        self, ids: AnyIds | None = None, labels: Sequence[str] | None = None
    ) -> NDArray[np.float32]:
        """Rows by `labels`, or the project's: merged labels are summed, and one that the model does not know has 0."""
        checked = self._ids(ids)
        with self.database.writing:
            version = self.active_version
            wanted = self._labels if labels is None else labels
            names = self.label_names(version) if version else []
            indexes = np.array([wanted.index(name) if name in wanted else NO_LABEL for name in names], np.int8)
            return _summed(self._arrays.probabilities[checked], indexes, len(wanted))

    def store_predictions(self, version_id: int, ids: AnyIds, predictions: Predictions) -> None:
        checked, version = self._ids(ids), self._versions[version_id]
        if predictions.probabilities.shape != (len(checked), len(version.labels)):
            raise ValueError("predictions must have a row for each id and a column for each of the version's labels")
        with self.database.writing:
            with self.database.transaction(durable=False) as connection:
                _write_predictions(connection, version, checked, predictions)
            self._remember_predictions(version, checked, predictions)

    def _remember_predictions(self, version: Version, ids: Ids, predictions: Predictions) -> None:
        if version.id == self._settings.get("active_version"):
            self._arrays.probabilities[ids], self._arrays.status[ids] = predictions
            self._show(ids)
        elif version.id == self._settings.get("previous_version"):
            self._arrays.previous[ids] = self.choose(version, predictions)[0]
        self._refresh(ids)

    def _forget_predictions(self, connection: sqlite3.Connection, ids: Ids) -> None:
        for version in self._versions.values():
            _write_predictions(connection, version, ids, pending(len(ids), version))

    def _save_version(self, version: Version, files: Mapping[str, bytes]) -> None:
        with self.database.transaction() as connection:
            connection.execute("REPLACE INTO versions VALUES (?, ?)", (version.id, json.dumps(asdict(version))))
            connection.executemany(
                "INSERT INTO version_files VALUES (?, ?, ?)", [(version.id, *file) for file in files.items()]
            )
        self._versions = {**self._versions, version.id: version}

    def _read_predictions(self, version: Version | None) -> Predictions:
        stored = pending(len(self._arrays.digest), version)
        if version:
            sql = "SELECT ids, status, probabilities FROM predictions WHERE version = ? ORDER BY chunk"
            for packed, status, probabilities in self.database.read(sql, (version.id,)):
                ids = unpack_ids(packed)
                stored.status[ids] = np.frombuffer(status, np.uint8)
                stored.probabilities[ids] = np.frombuffer(probabilities, "<f4").reshape(len(ids), len(version.labels))
        return stored

    def _load_active(self) -> None:
        self._arrays.probabilities, self._arrays.status = self._read_predictions(self.active_version)
        self._refresh_all()

    def _refresh_predicted(self) -> None:
        self._show(slice(None))
        previous = self.previous_version
        self._arrays.previous = self.choose(previous, self._read_predictions(previous))[0]

    def _show(self, where: Ids | slice) -> None:
        arrays = self._arrays
        predictions = Predictions(arrays.probabilities[where], arrays.status[where])
        arrays.predicted[where], arrays.confidence[where] = self.choose(self.active_version, predictions)

    def choose(self, version: Version | None, found: Predictions) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
        """Each row's index into the project's labels, and that label's probability."""
        count = len(found.status)
        indexes = self._index_of_code[version.codes if version else []]
        if version is None or (indexes == NO_LABEL).all():
            return np.full(count, NO_LABEL, np.int8), np.zeros(count, np.float32)
        names = version.labels
        if len(set(indexes.tolist())) < len(indexes):  # some were merged, or are no longer on offer
            names = [""] * (int(indexes.max()) + 1)
            found = Predictions(_summed(found.probabilities, indexes, len(names)), found.status)
            indexes = np.arange(len(names), dtype=np.int8)
        choices = found.choices(names, self.threshold)
        predicted = np.where((choices < 0) | (found.status == PENDING), np.int8(NO_LABEL), indexes[choices])
        return predicted, np.where(predicted < 0, np.float32(0), found.probabilities[np.arange(count), choices])


def pending(count: int, version: Version | None) -> Predictions:
    width = len(version.labels) if version else 0
    return Predictions(np.zeros((count, width), np.float32), np.full(count, PENDING, np.uint8))


def _summed(probabilities: NDArray[np.float32], indexes: NDArray[np.int8], width: int) -> NDArray[np.float32]:
    summed = np.zeros((len(probabilities), width), np.float32)
    for own, index in enumerate(indexes.tolist()):
        if index != NO_LABEL:
            summed[:, index] += probabilities[:, own]
    return summed


def _write_predictions(connection: sqlite3.Connection, version: Version, ids: Ids, predictions: Predictions) -> None:
    status, probabilities = predictions.status.astype(np.uint8), predictions.probabilities.astype("<f4")
    connection.execute(
        "INSERT INTO predictions VALUES (NULL, ?, ?, ?, ?)",
        (version.id, pack_ids(ids), status.tobytes(), probabilities.tobytes()),
    )
