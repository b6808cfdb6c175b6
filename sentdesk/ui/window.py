"""The main window. It owns the workers and the open project, and shows the start page when there is none."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragLeaveEvent, QDropEvent, QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QStackedWidget, QWidget

from sentdesk.jobs import model_files
from sentdesk.jobs.workers import Workers
from sentdesk.messages import UserError
from sentdesk.paths import resource
from sentdesk.project import Project
from sentdesk.project.library import note_recent
from sentdesk.ui import settings
from sentdesk.ui.errors import show_error
from sentdesk.ui.files import FileActions
from sentdesk.ui.help import KeysDialog, show_about
from sentdesk.ui.i18n import tr
from sentdesk.ui.preferences import recall, remember
from sentdesk.ui.runner import JobRunner
from sentdesk.ui.session import Session
from sentdesk.ui.start import StartPage, application_icon
from sentdesk.ui.status import StatusBar
from sentdesk.ui.toast import Toast
from sentdesk.ui.widgets import action, fill

if TYPE_CHECKING:
    from sentdesk.ui.workspace import Workspace

_FIRST_SIZE = QSize(1360, 860)


class MainWindow(QMainWindow):
    first_painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.runner = JobRunner(self)
        self.workers = Workers(settings.chosen_device())
        self.session: Session | None = None
        self.workspace: Workspace | None = None
        self.start: StartPage | None = None
        self.menus: list[QMenu] = []
        self._reopening_menus: list[QMenu] = []
        self._painted = False
        self._pages = QStackedWidget()
        self.setCentralWidget(self._pages)
        self.setWindowIcon(application_icon())
        self.setAcceptDrops(True)
        self.runner.failed.connect(self.show_error)
        self.runner.noticed.connect(self._say)
        self.runner.changed.connect(self._guard_settings)
        self._make_worded_parts()
        self._show_start()
        if not self.restoreGeometry(recall("layout/window", QByteArray())):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - QSize(16, 40)))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system_colours)

    def open_paths(self, paths: Sequence[Path]) -> None:
        models = [path for path in paths if path.suffix.lower() == model_files.SUFFIX]
        if others := [path for path in paths if path not in models]:
            self.files.open_paths(others)
        elif models and self.workspace:
            self.workspace.models.use_model(models[0])
        elif models:
            self.show_error(UserError("{name} is a model. Open a file of reviews first.", name=models[0].name))

    def open_sample(self) -> None:
        self.files.open_sample(resource("samples", "shop-reviews.csv"))

    def open_project(self, project: Project) -> None:
        from sentdesk.ui.workspace import Workspace  # not needed for the start page, which must come quickly

        self._end_session()
        session = self.session = Session(project, self.workers, self.runner, self)
        session.noticed.connect(self._say)
        self.files.set_session(session)
        self.start, self.workspace = None, Workspace(session, self.files, self.status)
        self._show_page(self.workspace, f"{project.name} – sentdesk")
        _note_recent(project)
        session.classify()
        if project.active_version and not session.classifying and not self.workers.device_name:
            self.runner.call(self.workers.device, lambda _: self.workspace.show_state() if self.workspace else None)

    def close_project(self) -> None:
        self._end_session()
        self._show_start()

    def show_error(self, error: BaseException) -> None:
        show_error(self, error)

    def _make_worded_parts(self) -> None:
        self.status = StatusBar(self.runner)
        self.status.resume.clicked.connect(lambda: self.session.classify() if self.session else None)
        self.setStatusBar(self.status)
        self.toast = Toast(self._pages)
        self.files = FileActions(self, self.runner, lambda: self.workers)
        self.files.project_opened.connect(self.open_project)
        self.files.close_requested.connect(self.close_project)

    def _say(self, text: str, offer: str = "", accept: Callable[[], object] | None = None) -> None:
        self.toast.say(text, offer, accept)

    def _show_start(self) -> None:
        self.start = StartPage(self.files.open.trigger, self.open_sample)
        self.start.recent_chosen.connect(lambda path: self.open_paths([path]))
        self._show_page(self.start, "sentdesk")

    def _show_page(self, page: QWidget, title: str) -> None:
        if old := self._pages.currentWidget():
            self._pages.removeWidget(old)
            old.deleteLater()
        self._pages.addWidget(page)
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # Qt's placeholder for "modified"
        self._make_menus()
        page.setFocus()

    def _make_menus(self) -> None:
        self.menuBar().clear()
        while self.menus:
            self.menus.pop().deleteLater()

        def menu(title: str) -> QMenu:
            self.menus.append(self.menuBar().addMenu(title))
            return self.menus[-1]

        file = menu(tr("&File"))
        self.files.fill_menu(file)
        file.addSeparator()
        close = action(file, tr("Close project"), self.close_project, "Ctrl+W")
        close.setEnabled(self.workspace is not None)
        fill(file, (action(file, tr("Open the sample"), self.open_sample), close))
        file.addAction(action(file, tr("Quit"), self.close, "Ctrl+Q"))
        if self.workspace:
            commands = self.workspace.commands
            commands.fill_edit(menu(tr("&Edit")))
            commands.fill_label(menu(tr("&Label")))
            view = menu(tr("&View"))
            fill(view, self.workspace.tab_actions)
            commands.fill_view(view)
            self.workspace.models.fill_menu(menu(tr("&Model")))
        self._reopening_menus = settings.fill_settings(menu(tr("&Settings")), self._reopen)
        helping = menu(tr("&Help"))
        helping.addAction(action(helping, tr("Keyboard shortcuts"), lambda: KeysDialog(self, self.menus).open(), "F1"))
        helping.addAction(action(helping, tr("About sentdesk"), lambda: show_about(self)))
        self._guard_settings()

    def _guard_settings(self) -> None:
        """A new language or device reopens the project. Classifying resumes by itself; other jobs would be lost."""
        jobs = sum(not task.quiet for task in self.runner.tasks)
        for menu in self._reopening_menus:
            menu.menuAction().setEnabled(jobs <= bool(self.session and self.session.classifying))

    def _reopen(self) -> None:
        path = self.session.project.path if self.session else None
        self._stop_everything()
        self.workers = Workers(settings.chosen_device())
        settings.apply_language()
        self.toast.deleteLater()
        self.files.deleteLater()
        self._make_worded_parts()
        self._show_start()
        if path:
            self.open_paths([path])

    def _follow_system_colours(self) -> None:
        if recall("theme", "system") == "system":
            settings.apply_look()

    def _end_session(self) -> None:
        session, workspace = self.session, self.workspace
        if session is None:
            return
        self.session = self.workspace = None
        # Whatever fails on the way, the jobs stop and the file is let go.
        with ExitStack() as closing:
            closing.callback(session.deleteLater)
            closing.callback(session.project.close)
            closing.callback(_note_recent, session.project)
            closing.callback(self.files.set_session, None)
            closing.callback(session.close)
            if workspace:
                try:
                    workspace.review.save()
                except UserError as error:
                    self.show_error(error)
                workspace.hide()
        self.toast.hide()
        self.status.clear_project()

    def _stop_everything(self) -> None:
        for task in self.runner.tasks:
            task.cancel()
        # The processes go first: a job's thread may be waiting for one of them.
        self.workers.close()
        self.runner.stop(self.runner.tasks)
        self._end_session()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            self.first_painted.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            remember("layout/window", self.saveGeometry())
        self._stop_everything()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_paths(event.mimeData()):
            # Always a copy: after a move, the file manager would delete the analyst's file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self._show_dragging(True)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._show_dragging(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self._show_dragging(False)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.open_paths(_dropped_paths(event.mimeData()))

    def _show_dragging(self, dragging: bool) -> None:
        if self.start:
            self.start.show_dragging(dragging)


def _dropped_paths(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]


def _note_recent(project: Project) -> None:
    with suppress(UserError):  # the list of recent projects is not worth a dialog
        note_recent(project)
