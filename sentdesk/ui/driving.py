"""Driving the real window from code: for the self-test, the screenshots, the benchmark and the tests."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QMessageBox

from sentdesk.ui.window import MainWindow
from sentdesk.ui.workspace import Workspace

AnyDialog = TypeVar("AnyDialog", bound=QDialog)


class DrivingError(Exception):
    pass


@contextmanager
def temporary_home() -> Iterator[Path]:
    """A data folder that is thrown away, so that the analyst's projects and settings are not touched."""
    before = os.environ.get("SENTDESK_HOME", "")
    with tempfile.TemporaryDirectory(prefix="sentdesk-", ignore_cleanup_errors=True) as folder:
        os.environ["SENTDESK_HOME"] = folder
        try:
            yield Path(folder)
        finally:
            os.environ["SENTDESK_HOME"] = before


def pause(milliseconds: int) -> None:
    """Let the window run. Unlike processEvents, this also deletes what was closed."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class Driver:
    def __init__(self, window: MainWindow, patience: float = 180) -> None:
        self.window, self._patience = window, patience

    @property
    def workspace(self) -> Workspace:
        if self.window.workspace is None:
            raise DrivingError("no project is open")
        return self.window.workspace

    def wait(self, condition: Callable[[], object], what: str) -> None:
        """A message that the window shows meanwhile is a failure."""
        deadline = time.monotonic() + self._patience
        while not condition():
            self._expect_no_message(what)
            if time.monotonic() > deadline:
                raise DrivingError(f"gave up waiting for {what}")
            pause(5)

    def _expect_no_message(self, what: str) -> None:
        if box := self.showing(QMessageBox):
            raise DrivingError(f"while waiting for {what}, the window said: {box.text()}")

    def showing(self, kind: type[AnyDialog]) -> AnyDialog | None:
        return next((dialog for dialog in self.window.findChildren(kind) if dialog.isVisible()), None)

    def dialog(self, kind: type[AnyDialog]) -> AnyDialog:
        self.wait(lambda: self.showing(kind), kind.__name__)
        found = self.showing(kind)
        assert found
        return found

    def finish_jobs(self) -> None:
        self.wait(lambda: not self.window.runner.tasks, "the jobs to end")
        self._expect_no_message("the jobs to end")

    def settle(self) -> None:
        """Until every job has ended and the rows on screen have their highlights."""
        self.finish_jobs()
        if workspace := self.window.workspace:
            workspace.review.table.viewport().repaint()
            self.wait(lambda: workspace.review.explainer.idle and not self.window.runner.tasks, "the highlights")
        pause(1)

    def begin_import(self, path: Path) -> None:
        """Open a spreadsheet and accept its preview as it stands. Returns when the first rows show."""
        from sentdesk.ui.files.preview import PreviewDialog

        before = self.window.session
        self.window.open_paths([path])
        self.dialog(PreviewDialog).accept()
        self.wait(lambda: self.window.session not in (before, None), "the rows")

    def export(self, target: Path) -> None:
        """Through the dialogs, which must be Qt's own: see `Qt.ApplicationAttribute.AA_DontUseNativeDialogs`."""
        from sentdesk.ui.files.export import ExportDialog

        self.window.files.export.trigger()
        options = self.dialog(ExportDialog)
        (options.csv if target.suffix == ".csv" else options.xlsx).setChecked(True)
        options.accept()
        self.choose_file(target)
        self.finish_jobs()

    def choose_file(self, path: Path) -> None:
        chooser = self.dialog(QFileDialog)
        name = chooser.findChild(QLineEdit, "fileNameEdit")
        assert name
        name.setText(str(path))
        chooser.accept()
