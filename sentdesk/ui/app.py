"""Starts the window."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

import sentdesk
from sentdesk.messages import UserError
from sentdesk.ui import settings
from sentdesk.ui.window import MainWindow

# While a job's thread runs Python, each call from Qt into the window's code waits this long for its turn.
_SWITCH_SECONDS = 0.0005
_WAYS_TO_A_SCREEN = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def application() -> QApplication:
    existing = QApplication.instance()
    # Qt would abort.
    if not existing and sys.platform == "linux" and not any(map(os.environ.get, _WAYS_TO_A_SCREEN)):
        raise UserError("There is no screen for the window. Use a desktop or xvfb-run, or see --help for commands.")
    made = existing if isinstance(existing, QApplication) else QApplication(sys.argv[:1])
    made.setApplicationName("sentdesk")
    made.setApplicationVersion(sentdesk.__version__)
    made.setDesktopFileName("sentdesk")
    settings.apply_language()
    settings.apply_look()
    return made


@contextmanager
def main_window() -> Iterator[MainWindow]:
    """The window on screen, with the interpreter set up for it. Leaving the block closes and deletes it."""
    application()
    window = MainWindow()
    hook, interval = sys.excepthook, sys.getswitchinterval()
    sys.excepthook = lambda _type, error, _traceback: window.show_error(error)
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Python collects garbage on whichever thread is running, and a widget destroyed on a job's thread crashes Qt.
    gc.disable()
    gc.freeze()  # the modules stay for good: no collection need look at them again
    collector = QTimer(window, interval=500)
    collector.timeout.connect(_collect_garbage)
    collector.start()
    try:
        window.show()
        yield window
    finally:
        window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.unfreeze()
        gc.enable()
        sys.setswitchinterval(interval)
        sys.excepthook = hook


def _collect_garbage() -> None:
    due = [count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if any(due):
        gc.collect(2 if due[2] else int(due[1]))


def run(files: list[Path], sample: bool = False) -> int:
    with main_window() as window:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: QTimer.singleShot(0, window.close))

        def open_first() -> None:
            if not window.isVisible():  # closed already
                return
            if files:
                window.open_paths(files)
            elif sample:
                window.open_sample()

        # A large project takes a moment to open: the window comes first.
        window.first_painted.connect(lambda: QTimer.singleShot(5, window, open_first))
        return QApplication.exec()
