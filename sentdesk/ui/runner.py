"""Runs jobs on worker threads. Every callback and signal arrives on the window's thread."""

import threading
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from sentdesk.jobs.progress import Job, Progress
from sentdesk.ui.i18n import counted, render, tr

T = TypeVar("T")

_SECONDS_BETWEEN_REPORTS = 0.1
_SECONDS_BEFORE_ESTIMATING = 1.5
_SECONDS_GIVEN_WAY = 0.025


class Task:
    """One job under way."""

    def __init__(self, quiet: bool) -> None:
        self.quiet = quiet
        self.running = True
        self.cancelled = False
        self.progress: Progress | None = None
        self.seconds_left: float | None = None
        self._paced_from: tuple[float, int] | None = None

    def cancel(self) -> None:
        """The job stops at its next step. Neither its result nor its error is delivered."""
        self.cancelled = True

    def advance(self, progress: Progress) -> None:
        now = time.monotonic()
        if not self.progress or progress.stage.template != self.progress.stage.template:
            self._paced_from = self.seconds_left = None
        self.progress = progress
        # The pace counts from the first step done, since that one includes loading the model.
        if self._paced_from is None or progress.done < self._paced_from[1]:
            self._paced_from = (now, progress.done) if progress.done else None
            return
        elapsed, done = now - self._paced_from[0], progress.done - self._paced_from[1]
        if progress.total and done and elapsed >= _SECONDS_BEFORE_ESTIMATING:
            self.seconds_left = max(progress.total - progress.done, 0) * elapsed / done

    def describe(self) -> str:
        """The stage, the count and the time left, in one line."""
        if self.cancelled:
            return tr("Stopping…")
        if self.progress is None:
            return tr("Starting…")
        stage, done, total, _ = self.progress
        parts = [render(stage)]
        if total == 100:  # a job that has no rows to count reports hundredths
            parts.append(f"{done}%")
        elif done or total:
            parts.append(tr("{done:,} of {total:,}", done=done, total=total) if total else f"{done:,}")
        if self.seconds_left is not None and self.seconds_left < 60:
            parts.append(tr("{seconds} s left", seconds=int(self.seconds_left) + 1))
        elif self.seconds_left is not None:
            parts.append(counted("about a minute left", "about {count} minutes left", round(self.seconds_left / 60)))
        return " · ".join(parts)


class JobRunner(QObject):
    changed = Signal()  # a task that is not quiet began, advanced or ended
    noticed = Signal(str)
    failed = Signal(object)  # an exception that no `on_error` took
    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._threads: dict[Task, threading.Thread] = {}
        self._resume_at = 0.0
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def tasks(self) -> list[Task]:
        return list(self._threads)

    def run(
        self,
        job: Job[T],
        on_done: Callable[[T], object] | None = None,
        *,
        on_progress: Callable[[Progress], object] | None = None,
        on_error: Callable[[Exception], object] | None = None,
        on_end: Callable[[], object] | None = None,
        quiet: bool = False,
    ) -> Task:
        """Start a job. `on_end` comes last, however it ended. A quiet job stays out of the status bar."""
        task = Task(quiet)

        def advanced(progress: Progress) -> None:
            task.advance(progress)
            if progress.notice:
                self.noticed.emit(render(progress.notice))
            if on_progress and not task.cancelled:
                on_progress(progress)
            self._announce(task)

        def ended(deliver: Callable[[Any], object] | None, outcome: object) -> None:
            self._forget(task)
            try:
                if deliver and not task.cancelled:
                    deliver(outcome)
            finally:
                if on_end:
                    on_end()

        def work() -> None:
            try:
                result = _drive(job, task, lambda progress: self._post(task, advanced, progress), self._wait_turn)
            except Exception as error:
                self._post(task, ended, on_error or self.failed.emit, error)
            else:
                self._post(task, ended, on_done, result)

        self._threads[task] = threading.Thread(target=work, name="sentdesk job", daemon=True)
        self._threads[task].start()
        self._announce(task)
        return task

    def call(
        self,
        function: Callable[[], T],
        on_done: Callable[[T], object] | None = None,
        *,
        on_error: Callable[[Exception], object] | None = None,
        on_end: Callable[[], object] | None = None,
    ) -> Task:
        """Call a slow function quietly, off the window's thread."""

        def job() -> Job[T]:
            yield from ()
            return function()

        return self.run(job(), on_done, on_error=on_error, on_end=on_end, quiet=True)

    def stop(self, tasks: list[Task]) -> None:
        """Cancel tasks and wait for their threads. No callback of theirs runs after this, not even `on_end`."""
        for task in tasks:
            task.cancel()
        for task in tasks:
            if task.running:
                self._forget(task)

    def give_way(self) -> None:
        """Hold the jobs at their next step for a moment, so that the window has the GIL while it answers a key."""
        self._resume_at = time.monotonic() + _SECONDS_GIVEN_WAY

    def _wait_turn(self) -> None:
        if (seconds := self._resume_at - time.monotonic()) > 0:
            time.sleep(seconds)

    def _forget(self, task: Task) -> None:
        self._threads.pop(task).join()
        task.running = False
        self._announce(task)

    def _announce(self, task: Task) -> None:
        if not task.quiet:
            self.changed.emit()

    def _post(self, task: Task, callback: Callable[..., None], *arguments: object) -> None:
        self._posted.emit(lambda: callback(*arguments) if task.running else None)

    def _deliver(self, call: Callable[[], object]) -> None:
        call()


def _drive(job: Job[T], task: Task, report: Callable[[Progress], None], wait_turn: Callable[[], None]) -> T | None:
    reported_at, stage = 0.0, None
    with closing(job):
        while not task.cancelled:
            try:
                progress = next(job)
            except StopIteration as end:
                result: T = end.value
                return result
            due = time.monotonic() - reported_at >= _SECONDS_BETWEEN_REPORTS
            if due or progress.notice or progress.stage.template != stage:
                reported_at, stage = time.monotonic(), progress.stage.template
                report(progress)
            wait_turn()
    return None
