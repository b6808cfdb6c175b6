"""Figures that follow the project without holding up the keyboard."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from sentdesk.ui.session import Session

_MILLISECONDS_BETWEEN = 150


class Live(QObject):
    """Works a value out off the window's thread whenever the project changes, one at a time, while `owner` shows."""

    def __init__(
        self, owner: QWidget, session: Session, work_out: Callable[[], Any], show: Callable[[Any], object]
    ) -> None:
        super().__init__(owner)
        self._owner, self._session, self._work_out, self._show = owner, session, work_out, show
        self._outdated, self._working = True, False
        self._labels: list[str] = []
        self._rows = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._start)
        for signal in (
            session.labels_changed,
            session.predictions_changed,
            session.model_changed,
            session.rows_changed,
        ):
            signal.connect(self.outdate)
        owner.installEventFilter(self)

    @property
    def settled(self) -> bool:
        return not (self._outdated or self._working)

    def outdate(self) -> None:
        self._outdated = True
        if not self._timer.isActive():
            self._timer.start(_MILLISECONDS_BETWEEN)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._timer.start(0)
        return False

    def _start(self) -> None:
        if self._outdated and not self._working and self._owner.isVisible() and not self._session.closed:
            self._outdated, self._working = False, True
            self._labels, self._rows = self._session.project.labels, self._session.project.row_count
            self._session.call(self._work_out, self._deliver, on_error=self._failed, on_end=self._ended)

    def _deliver(self, value: Any) -> None:
        # The work takes no lock. If the label set changed under it, it is void.
        if self._labels == self._session.project.labels:
            self._show(value)
        else:
            self._outdated = True

    def _failed(self, error: Exception) -> None:
        if (self._labels, self._rows) == (self._session.project.labels, self._session.project.row_count):
            self._session.runner.failed.emit(error)
        else:
            self._outdated = True

    def _ended(self) -> None:
        self._working = False
        if self._outdated:
            self.outdate()
