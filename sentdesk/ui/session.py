"""One open project, as every panel sees it: the rows on show, its jobs, and signals for what changed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from sentdesk.jobs.classify import classify
from sentdesk.jobs.progress import Job
from sentdesk.jobs.workers import Workers
from sentdesk.project import AnyIds, Ids, Project, Query, View
from sentdesk.ui.runner import JobRunner, Task
from sentdesk.ui.wording import narrowings, view_name

T = TypeVar("T")

_SCREENFUL = 40


class Session(QObject):
    """`ids` changes only when the analyst asks: a row that is relabelled stays in the list, under the cursor."""

    query_changed = Signal()  # its ids may still be on their way
    ids_changed = Signal()
    labels_changed = Signal()
    predictions_changed = Signal()
    model_changed = Signal()
    rows_changed = Signal()
    dictionary_changed = Signal()
    changed = Signal()  # any from ids_changed on
    classifying_changed = Signal()
    review_wanted = Signal()
    noticed = Signal(str, str, object)

    def __init__(self, project: Project, workers: Workers, runner: JobRunner, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project, self.workers, self.runner = project, workers, runner
        self.closed = False
        self.query = Query()
        self.ids: Ids = project.query(self.query)
        self.ids_query = self.query  # the query that `ids` answers
        self.ids_outdated = False  # asking again might give other rows
        self.visible_ids: tuple[int, ...] = ()
        self._title = ""
        self._tasks: list[Task] = []
        self._scan: Task | None = None
        self._classifier: Task | None = None
        self._classify_again = False
        self._paused = False
        self._predicted = QTimer(self, singleShot=True, interval=250)
        self._predicted.timeout.connect(self._show_predictions)
        for signal in (
            self.ids_changed,
            self.labels_changed,
            self.predictions_changed,
            self.model_changed,
            self.rows_changed,
            self.dictionary_changed,
        ):
            signal.connect(self.changed)

    def close(self) -> None:
        """Stop the project's jobs and wait for them. The project itself is its opener's to close."""
        self.closed = True
        self._predicted.stop()
        self.runner.stop(self._tasks)

    def run(self, job: Job[T], on_done: Callable[[T], object] | None = None, **options: Any) -> Task:
        """`JobRunner.run`, for a job that must stop when the project closes."""
        return self._own(self.runner.run(job, on_done, **options))

    def call(self, function: Callable[[], T], on_done: Callable[[T], object] | None = None, **options: Any) -> Task:
        return self._own(self.runner.call(function, on_done, **options))

    def _own(self, task: Task) -> Task:
        self._tasks = [*(other for other in self._tasks if other.running), task]
        if self.closed:
            self.runner.stop(self._tasks)
        return task

    def notify(self, text: str, offer: str = "", accept: Callable[[], object] | None = None) -> None:
        """A passing notice, perhaps with a button."""
        self.noticed.emit(text, offer, accept)

    def list_title(self) -> str:
        return self._title if self.query.only_ids is not None else view_name(self.query.view, self.query.label)

    def filter_title(self) -> str:
        return " · ".join([self.list_title(), *(name for name, _ in narrowings(self.project, self.query))])

    @property
    def searching(self) -> bool:
        return self.ids_query is not self.query

    def set_query(self, query: Query) -> None:
        self.query = query
        self.query_changed.emit()
        self.refresh()

    def show_view(self, view: View, label: str | None = None) -> None:
        """Search and column filters stay, as they do in a spreadsheet; a spot check must be seen whole."""
        kept = Query() if view == View.SPOT_CHECK else self.query
        self.set_query(replace(kept, view=view, label=label, only_ids=None, sort=None))
        self.review_wanted.emit()

    def show_rows(self, ids: AnyIds, title: str) -> None:
        self._title = title
        self.set_query(Query(only_ids=ids))
        self.review_wanted.emit()

    def refresh(self) -> None:
        """Ask the query again."""
        self._fetch(self._set_ids)

    def _fetch(self, deliver: Callable[[Query, Ids], None]) -> None:
        query = self.query
        if not query.reads_cells:
            deliver(query, self.project.query(query))
            return
        if self._scan and self._scan.running:
            return  # one scan at a time: when it ends, the latest query follows

        def failed(error: Exception) -> None:
            self.set_query(Query())
            self.runner.failed.emit(error)

        def scanned(ids: Ids) -> None:
            if query is self.query:
                deliver(query, ids)
            elif self.searching:
                self.refresh()

        self._scan = self.call(lambda: self.project.query(query), scanned, on_error=failed)

    def _set_ids(self, query: Query, ids: Ids, outdated: bool = False) -> None:
        self.ids, self.ids_query, self.ids_outdated = ids, query, outdated
        self.ids_changed.emit()

    def _top_up(self, query: Query, ids: Ids) -> None:
        """Add the rows that have come to match at the end, where they disturb nothing."""
        if self.searching or np.array_equal(self.ids, ids[: len(self.ids)]):
            self._set_ids(query, ids)
        else:
            longer = np.concatenate([self.ids, ids[~np.isin(ids, self.ids, kind="table")]])
            self._set_ids(query, longer, outdated=not np.array_equal(longer, ids))

    def _outdate(self) -> None:
        query = self.query
        by_label = query.sort is not None and query.sort.by in ("label", "confidence", "note")
        filtered = any(wanted.column in ("confidence", "note") for wanted in query.filters)
        fixed = query.view in (View.ALL, View.SPOT_CHECK, View.NO_TEXT) and query.label is None
        self.ids_outdated |= by_label or filtered or not fixed

    def labels_edited(self) -> None:
        self._outdate()
        self.labels_changed.emit()

    def model_switched(self) -> None:
        """Call after changing the active version, the threshold or the label set."""
        if self.query.label is not None and self.query.label not in self.project.labels:
            self.set_query(replace(self.query, view=View.ALL, label=None))
        self._outdate()
        self.model_changed.emit()
        if self._classifier:
            self._classifier.cancel()
        self.classify()

    def rows_replaced(self) -> None:
        """Call after adding or changing rows."""
        self.rows_changed.emit()
        self._fetch(self._top_up)
        if not self._paused:
            self.classify()

    @property
    def classifying(self) -> bool:
        return self._classifier is not None

    def classify(self) -> None:
        """Predict whatever the active model has not yet seen."""
        self._paused = False
        self._classify_again = self.classifying
        if self.classifying or self.project.active_version is None or not self.project.counts().unclassified:
            return

        def failed(error: Exception) -> None:
            self._paused, self._classify_again = True, False
            self.runner.failed.emit(error)

        self._classifier = self.run(
            classify(self.project, self.workers, lambda: self.visible_ids),
            on_progress=lambda _: self._predicted.isActive() or self._predicted.start(),
            on_error=failed,
            on_end=self._classified,
        )
        self.classifying_changed.emit()

    def _classified(self) -> None:
        self._paused |= self._classifier is not None and self._classifier.cancelled
        self._classifier = None
        if self._classify_again:
            self.classify()
        self._predicted.stop()
        self._show_predictions()
        self.classifying_changed.emit()

    def _show_predictions(self) -> None:
        self._outdate()
        self.predictions_changed.emit()
        if self.ids_outdated and (len(self.ids) < _SCREENFUL or not self.classifying):
            self._fetch(self._top_up)
