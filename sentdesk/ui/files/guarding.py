"""Checks the open project for damage and backs it up, in the background."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from sentdesk.messages import UserError
from sentdesk.project import DamagedProjectError, Project, backups
from sentdesk.ui.runner import JobRunner, Task

_FIRST_MILLISECONDS = 5000
_SHORTEST_MILLISECONDS = 60_000
_BYTES_A_MILLISECOND = 500  # a large project is copied less often: 1 GB every half hour


class Guard(QObject):
    def __init__(self, parent: QObject, runner: JobRunner, damaged: Callable[[DamagedProjectError], object]) -> None:
        super().__init__(parent)
        self._runner, self._damaged = runner, damaged
        self._project: Project | None = None
        self._task: Task | None = None
        self._checked = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.run)

    def watch(self, project: Project | None) -> None:
        self._project, self._checked = project, False
        if project:
            self._timer.start(_FIRST_MILLISECONDS)
        else:
            self._timer.stop()

    def stop(self) -> None:
        if self._task:
            self._runner.stop([self._task])

    def run(self) -> None:
        if not (project := self._project):
            return
        checked, self._checked = self._checked, True

        def work() -> int:
            if not checked:
                backups.check(project)
            if not project.setting("importing"):
                backups.back_up(project)
            return project.path.stat().st_size

        def done(size: int) -> None:
            if project is self._project:
                self._timer.start(max(_SHORTEST_MILLISECONDS, size // _BYTES_A_MILLISECOND))

        def failed(error: Exception) -> None:
            if project is not self._project:
                return  # closing the project cut it short
            if isinstance(error, DamagedProjectError):
                self._damaged(error)
            elif isinstance(error, UserError):
                self._runner.failed.emit(UserError("No backup could be made. {reason}", reason=error.message))
            else:
                self._runner.failed.emit(error)

        # Not the session's job: closing the project interrupts it, where the session would wait for it.
        self._task = self._runner.call(work, done, on_error=failed)
