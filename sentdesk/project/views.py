"""Answers queries and counts the views."""

from collections.abc import Callable, Hashable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sentdesk.predictions import Status
from sentdesk.project import scans
from sentdesk.project.arrays import PENDING, Ids
from sentdesk.project.database import Database
from sentdesk.project.query import Counts, Filter, Query, Sort, View
from sentdesk.project.versions import Versions
from sentdesk.text.normalise import fold

SURE = 0.75  # below this confidence a row is one to check
MAX_SEARCH_WORDS = 20
KEPT_SCANS = 6


class Views(Versions):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._scans: dict[Hashable, NDArray[Any]] = {}

    def spot_check(self) -> Ids:
        """A random sample of the rows with text, in the order drawn. Empty until it is first extended."""
        return np.array(self._settings.get("spot_check", []), np.int64)

    def extend_spot_check(self, count: int = 100) -> Ids:
        with self.database.writing:
            drawn = self.spot_check()
            candidates = ~self._mask(View.NO_TEXT, self.row_count)
            candidates[drawn - 1] = False
            left = np.flatnonzero(candidates) + 1
            more = np.random.default_rng(len(drawn)).choice(left, min(count, len(left)), replace=False)
            self.set_setting("spot_check", [*drawn.tolist(), *more.tolist()])
            return self.spot_check()

    def counts(self) -> Counts:
        count, labels, arrays = self.row_count, self.labels, self._arrays
        rows = slice(1, count + 1)
        views: dict[View, int]
        views = {view: int(np.count_nonzero(self._mask(view, count))) for view in View if view != View.LABEL}
        return Counts(
            views,
            {name: int(np.count_nonzero(arrays.final[rows] == index)) for index, name in enumerate(labels)},
            int(np.count_nonzero(self.checked_labels(self.spot_check()) >= 0)),
            int(np.count_nonzero((arrays.status[rows] == PENDING) & (arrays.digest[rows] > 0))),
        )

    def query(self, query: Query) -> Ids:
        count = self.row_count
        keep = self._mask(query.view, count, query.label)
        if query.label is not None:
            keep &= self._mask(View.LABEL, count, query.label)
        if words := fold(query.search).split()[:MAX_SEARCH_WORDS]:
            in_text = self._scan(("search", *words), lambda: scans.search(self, words))
            in_note = [row for row, note in self.notes().items() if all(word in fold(note) for word in words)]
            keep &= _among(in_text, count) | _among(np.array(in_note, np.int64), count)
        for wanted in query.filters:
            keep &= self._passing(wanted, count)

        sort = query.sort
        if query.only_ids is not None or query.view == View.SPOT_CHECK:
            ids = self.spot_check() if query.only_ids is None else self._ids(query.only_ids)
            ids = ids[keep[ids - 1]]
        else:
            ids = np.flatnonzero(keep) + 1
            if sort is None and query.view == View.TO_CHECK:
                sort = Sort("confidence")
        return ids if sort is None else self._sorted(ids, sort)

    def _mask(self, view: View, count: int, label: str | None = None) -> NDArray[np.bool_]:
        """Which of the first `count` rows the view holds."""
        arrays, rows = self._arrays, slice(1, count + 1)
        mask: NDArray[np.bool_]
        match view:
            case View.ALL:
                mask = np.ones(count, np.bool_)
            case View.LABEL:
                labels = self._labels
                mask = arrays.final[rows] == labels.index(label) if label in labels else np.zeros(count, np.bool_)
            case View.TO_CHECK:
                status = arrays.status[rows]
                unsure = (arrays.predicted[rows] >= 0) & (arrays.confidence[rows] < SURE)
                unread = (status == Status.UNREADABLE.value) | (status == Status.FAILED.value)
                mask = (unsure | unread) & (arrays.analyst[rows] < 0)
            case View.STARS_DISAGREE:
                mask = self._stars_disagree(count)
            case View.CHECKED:
                mask = arrays.analyst[rows] >= 0
            case View.CHANGED:
                old, new = arrays.previous[rows], arrays.predicted[rows]
                mask = (old != new) & (old >= 0) & (new >= 0)
            case View.NO_TEXT:
                mask = (arrays.digest[rows] == 0) | (arrays.status[rows] == Status.NO_TEXT.value)
            case View.SPOT_CHECK:
                mask = _among(self.spot_check(), count)
            case View.SECOND_LOOK:
                mask = arrays.second_look[rows].copy()
        return mask

    def _passing(self, wanted: Filter, count: int) -> NDArray[np.bool_]:
        column, (low, high) = wanted.column, wanted.bounds
        if isinstance(column, int):
            return _among(self._scan(wanted, lambda: scans.filtered(self, column, wanted)), count)
        if column == "text":
            return _among(self._scan(wanted, lambda: scans.search(self, [wanted.contains])), count)
        mask: NDArray[np.bool_]
        if column == "note":
            passes = scans.cell_test(wanted)
            mask = np.full(count, passes(""))
            for row, note in self.notes().items():
                mask[row - 1 : row] = passes(note)
        elif column == "id":
            ids = np.arange(1, count + 1)
            mask = (low <= ids) & (ids <= high)
        else:
            confidence = self._arrays.confidence[1 : count + 1]
            mask = (low <= confidence) & (confidence <= high) & (self._arrays.predicted[1 : count + 1] >= 0)
        return mask

    def _stars_disagree(self, count: int) -> NDArray[np.bool_]:
        if self.roles.stars is None or not count:
            return np.zeros(count, np.bool_)
        stars = self._arrays.stars[1 : count + 1]
        best = np.fmax.reduce(stars)
        scale = 100 if best > 10 else 10 if best > 5 else 5
        liked = self._mask(View.LABEL, count, self.label_named("positive"))
        disliked = self._mask(View.LABEL, count, self.label_named("negative"))
        low = stars <= 0.4 * scale
        if scale == 5:
            low &= stars > 0  # shops write 0 for "not rated"
        return liked & low | disliked & (stars >= 0.8 * scale)

    def _sorted(self, ids: Ids, sort: Sort) -> Ids:
        """Stable, with blanks last in either direction."""
        keys: NDArray[Any]
        if sort.by == "id":
            keys = ids
        elif sort.by == "label":
            final = self._arrays.final[ids]
            keys = np.where(final < 0, np.int8(-127 if sort.descending else 127), final)
        elif sort.by == "confidence":
            # numpy sorts 16-bit keys by radix, several times faster than floats.
            steps = (self._arrays.confidence[ids] * 32000).astype(np.int16)
            unrated = (self._arrays.predicted[ids] < 0) & (self._arrays.status[ids] != Status.FAILED.value)
            keys = np.where(unrated, np.int16(-1 if sort.descending else 32767), steps)
        elif sort.by == "note":
            notes = self.notes()
            keys = np.full(self.row_count + 1, np.nan)
            keys[sorted(notes, key=notes.__getitem__)] = np.arange(len(notes))
            keys = keys[ids]
        else:
            column = None if sort.by == "text" else sort.by
            keys = self._scan(("sort", column), lambda: scans.sort_keys(self, column))[ids - 1]
        return ids[np.argsort(-keys if sort.descending else keys, kind="stable")]

    def _scan(self, key: Hashable, scan: Callable[..., NDArray[Any]]) -> NDArray[Any]:
        """The last few scans are kept, so that changing the view under a search or a sort does not repeat them."""
        key = (self.rows_revision, self.row_count, key)
        found = self._scans.get(key)
        if found is None:
            found = scan()
        others = [item for item in self._scans.items() if item[0] != key]
        self._scans = dict([*others[1 - KEPT_SCANS :], (key, found)])
        return found


def _among(ids: Ids, count: int) -> NDArray[np.bool_]:
    mask = np.zeros(count, np.bool_)
    mask[ids[ids <= count] - 1] = True
    return mask
