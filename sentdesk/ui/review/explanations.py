"""Fetches the explanations of the texts on screen from the workers, and keeps the latest."""

from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from sentdesk.jobs.classify import version_folder
from sentdesk.models.results import Explanation
from sentdesk.ui.errors import log_error
from sentdesk.ui.preferences import recall, remember
from sentdesk.ui.review.highlights import Layer
from sentdesk.ui.session import Session

_KEPT = 600
_ROWS_AT_ONCE = 48
_NONE = Explanation([], [], [])

Request = tuple[str, bool]  # a text, and whether in detail


class Explainer(QObject):
    """One request is out at a time, and only what is on screen now is asked for, so fast scrolling builds no queue."""

    arrived = Signal()
    layers_changed = Signal()
    _answered = Signal(object)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.layers = frozenset(layer for layer in Layer if recall(f"layers/{layer}", layer != Layer.SENTIWORDNET))
        self._known: dict[Request, tuple[int, Explanation]] = {}
        self._wanted: dict[bool, list[str]] = {True: [], False: []}
        self._edition = 0  # of the model and the dictionary
        self._last_was_brief = True
        self._waiting = False
        self._folders: dict[int, Path | None] = {}  # by version
        self._soon = QTimer(self, singleShot=True, interval=15)
        self._soon.timeout.connect(self._ask)
        self._answered.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        session.dictionary_changed.connect(self._outdate)
        session.model_changed.connect(self._forget)

    def switch(self, layer: Layer, on: bool) -> None:
        self.layers = self.layers | {layer} if on else self.layers - {layer}
        remember(f"layers/{layer}", on)
        if layer == Layer.SENTIWORDNET and on:
            self._outdate()
        self.layers_changed.emit()

    def get(self, text: str, detailed: bool = False) -> Explanation | None:
        """The best that is known. An outdated explanation stands until its successor comes, so nothing flickers."""
        known = self._known.get((text, detailed)) or self._known.get((text, not detailed))
        return known[1] if known else None

    def want(self, texts: Iterable[str], detailed: bool = False) -> None:
        """Say which texts are on screen now."""
        self._wanted[detailed] = [text for text in dict.fromkeys(texts) if text.strip()]
        if not self._soon.isActive() and self._missing(detailed):
            self._soon.start()

    @property
    def idle(self) -> bool:
        return not (self._missing(True) or self._missing(False))

    def _missing(self, detailed: bool) -> list[str]:
        current = self._edition
        return [text for text in self._wanted[detailed] if self._known.get((text, detailed), (-1,))[0] != current]

    def _outdate(self) -> None:
        self._edition += 1
        self._soon.start()

    def _forget(self) -> None:
        self._known.clear()
        self._outdate()
        self.arrived.emit()

    def _ask(self) -> None:
        if self._waiting or self.idle or self._session.closed:
            return
        # The selected row and the table take turns, so that a held key starves neither.
        detailed = bool(self._missing(True)) and (not self._missing(False) or self._last_was_brief)
        self._last_was_brief = not detailed
        texts = self._missing(detailed)[:_ROWS_AT_ONCE]
        requests, edition, session = [(text, detailed) for text in texts], self._edition, self._session
        self._waiting = True

        def answer(future: Future[list[Explanation]]) -> None:
            with suppress(RuntimeError):  # the project was closed meanwhile, and this object deleted
                self._answered.emit((requests, edition, future))

        def submit(folder: Path | None) -> None:
            self._folders[version] = folder
            entries, sentiwordnet = session.project.dictionary(), Layer.SENTIWORDNET in self.layers
            session.workers.explain(folder, texts, entries, detailed, sentiwordnet).add_done_callback(answer)

        def refuse(error: Exception) -> None:
            failed: Future[list[Explanation]] = Future()
            failed.set_exception(error)
            answer(failed)

        active = session.project.active_version
        version = active.id if active else 0
        if version in self._folders:
            submit(self._folders[version])
        else:  # a retrained model is first unpacked from the project
            session.call(lambda: version_folder(session.project, active) if active else None, submit, on_error=refuse)

    def _receive(self, reply: tuple[list[Request], int, Future[list[Explanation]]]) -> None:
        requests, edition, future = reply
        self._waiting = False
        if self._session.closed or future.cancelled():
            return
        # Highlights are an aid: without them the rows still show, and classifying reports a broken model.
        if error := future.exception():
            log_error(error)
        for request, explanation in zip(requests, [_NONE] * len(requests) if error else future.result(), strict=True):
            self._known.pop(request, None)
            self._known[request] = (edition, explanation)
        for oldest in list(islice(self._known, max(len(self._known) - _KEPT, 0))):
            del self._known[oldest]
        self.arrived.emit()
        self._ask()
