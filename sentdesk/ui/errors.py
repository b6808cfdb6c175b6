"""What the analyst sees of an error, and the log of the unexpected ones."""

import logging
import platform
import traceback
from contextlib import closing, suppress
from datetime import datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path

from PySide6.QtWidgets import QMessageBox, QWidget

import sentdesk
from sentdesk.messages import UserError
from sentdesk.paths import data_folder
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.widgets import tell


def log_path() -> Path:
    return data_folder("logs") / "errors.log"


def log_error(error: BaseException) -> None:
    """Log the error's type and place. Its message is left out, since it may quote a review."""
    lines = [f"{datetime.now():%Y-%m-%d %H:%M:%S} sentdesk {sentdesk.__version__} on {platform.platform()}"]
    chain: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in chain:
        chain.append(cause)
        cause = cause.__cause__ or cause.__context__
    for link in reversed(chain):
        lines += [frame.rstrip() for frame in traceback.format_tb(link.__traceback__)]
        # A worker process's frames come as a note.
        lines += [note.rstrip() for note in getattr(link, "__notes__", ()) if note.startswith('  File "')]
        codes = (getattr(link, name, None) for name in ("errno", "sqlite_errorname"))
        lines.append(" ".join([type(link).__qualname__, *(str(code) for code in codes if code)]))
    # A full disk must not keep the dialog from showing.
    with suppress(OSError), closing(RotatingFileHandler(log_path(), "a", 500_000, 1, "utf-8")) as log:
        log.emit(logging.makeLogRecord({"msg": "\n".join(lines) + "\n"}))


def show_error(parent: QWidget, error: BaseException) -> None:
    if isinstance(error, UserError):
        text = render(error)
    else:
        log_error(error)
        text = tr(
            "Something went wrong, and that step was not finished. The labels you have given are saved.\n\n"
            "If it happens again, report it with this log, which holds none of your text:\n{path}",
            path=log_path(),
        )
    # An error while painting comes again with every repaint.
    if not any(box.isVisible() and box.text() == text for box in parent.findChildren(QMessageBox)):
        tell(parent, text)
