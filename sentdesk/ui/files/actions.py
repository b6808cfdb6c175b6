"""The File menu's actions. Readers and dialogs are imported when first used, after the window is up."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from sentdesk.jobs.workers import Workers
from sentdesk.messages import UserError
from sentdesk.project import SUFFIX, DamagedProjectError, Project, backups, library
from sentdesk.saving import refuse_overwriting, replacing
from sentdesk.ui.files.choosing import choose_files, choose_target
from sentdesk.ui.files.guarding import Guard
from sentdesk.ui.i18n import counted, tr
from sentdesk.ui.runner import JobRunner
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import action, ask, fill, tell, without_mnemonic

if TYPE_CHECKING:
    from sentdesk.ui.files.intake import Intake

_RECENT_SHOWN = 12


class FileActions(QObject):
    project_opened = Signal(object)  # the window answers with `set_session`, before it returns
    close_requested = Signal()

    def __init__(self, parent: QWidget, runner: JobRunner, workers: Callable[[], Workers]) -> None:
        super().__init__(parent)
        self.window, self.runner, self.workers = parent, runner, workers
        self.session: Session | None = None
        self._intake: Intake | None = None
        self.guard = Guard(self, runner, self._offer_backup)
        self.open = action(self, tr("&Open…"), self.choose_to_open, "Ctrl+O", icon="open")
        self.paste = action(self, tr("&Paste rows"), self.paste_rows, "Ctrl+V")
        self.add_file = action(self, tr("&Add file…"), self.choose_to_add, "Ctrl+Shift+O", icon="add")
        self.finish_import = action(self, tr("&Finish importing"), lambda: self.intake.resume())
        self.settle = action(self, tr("Settle disa&greements…"), self.show_disagreements)
        self.export = action(self, tr("&Export…"), self.show_export, "Ctrl+E", icon="export")
        self.copy = action(self, tr("&Save a copy of the project…"), self.choose_copy, "Ctrl+Shift+S")
        self.delete = action(self, tr("&Delete project…"), self.confirm_delete)
        self.update_actions()

    @property
    def intake(self) -> "Intake":
        if self._intake is None:
            from sentdesk.ui.files.intake import Intake

            self._intake = Intake(self)
        return self._intake

    def fill_menu(self, menu: QMenu) -> None:
        menu.addAction(self.open)
        recent = menu.addMenu(tr("Open &recent"))
        recent.aboutToShow.connect(lambda: self._list_recent(recent))
        fill(
            menu, [self.paste], [self.add_file, self.finish_import, self.settle], [self.export, self.copy, self.delete]
        )

    def set_session(self, session: Session | None) -> None:
        self.session = session
        self.guard.watch(session.project if session else None)
        if session and (self._intake or session.project.setting("importing")):
            self.intake.resume()
        self.update_actions()

    def update_actions(self) -> None:
        project = self.session.project if self.session else None
        busy = self._intake is not None and self._intake.busy
        for needs_project in (self.export, self.copy, self.delete):
            needs_project.setEnabled(project is not None)
        self.add_file.setEnabled(project is not None and not busy)
        self.finish_import.setVisible(bool(project and project.setting("importing")) and not busy)
        self.settle.setEnabled(bool(project and project.setting("agreement")))

    def choose_to_open(self) -> None:
        choose_files(self.window, tr("Open"), self.open_paths, projects=True)

    def choose_to_add(self) -> None:
        choose_files(self.window, tr("Add file"), self.add_paths)

    def open_paths(self, paths: Sequence[Path]) -> None:
        """Opens the project among them, or else the first spreadsheet, and adds the other spreadsheets to it."""
        projects = [path for path in paths if path.suffix.lower() == SUFFIX]
        sheets = [path for path in paths if path not in projects]
        if not projects and sheets:
            self.intake.open(sheets)
        elif projects and self.open_project(projects[0]) and sheets:
            self.add_paths(sheets)

    def add_paths(self, paths: Sequence[Path]) -> None:
        self.intake.add(list(paths))

    def open_sample(self, path: Path) -> None:
        self.intake.open([path], preview=False)

    def open_project(self, path: Path) -> bool:
        if not (self.session and self.session.project.path == path.resolve()):
            try:
                project = Project.open(path)
            except DamagedProjectError as error:
                self._offer_backup(error)
                return False
            except UserError as error:
                self.runner.failed.emit(error)
                return False
            self.project_opened.emit(project)
        return True

    def paste_rows(self) -> None:
        held = QApplication.clipboard().mimeData()
        text = held.text() if held else ""
        files = [Path(url.toLocalFile()) for url in held.urls() if url.isLocalFile()] if held else []
        if files:
            self.open_paths(files)
        elif not text.strip():
            tell(self.window, tr("The clipboard has no rows. Copy some cells or lines first."))
        else:
            path = library.pasted_folder() / f"{tr('Pasted')} {time.strftime('%Y-%m-%d %H.%M.%S')}.txt"
            with replacing(path) as unfinished:
                unfinished.write_bytes(text.encode("utf-8-sig", errors="replace"))
            self.open_paths([path])

    def show_export(self) -> None:
        from sentdesk.ui.files.export import ExportDialog

        if self.session:
            ExportDialog(self.window, self.session, lambda: self._intake is not None and self._intake.busy).open()

    def show_disagreements(self) -> None:
        from sentdesk.ui.files.disagreements import DisagreementsDialog

        if self.session:
            DisagreementsDialog(self.window, self.session).open()

    def choose_copy(self) -> None:
        if self.session:
            kind = tr("sentdesk projects")
            choose_target(self.window, tr("Save a copy"), self.session.project.name, kind, SUFFIX, self.save_copy)

    def save_copy(self, target: Path) -> None:
        if not (session := self.session):
            return

        def save() -> None:
            refuse_overwriting(target, session.project.sources)
            backups.save_copy(session.project, target)

        session.call(save, lambda _: session.notify(tr("Saved a copy as {name}.", name=target.name)))

    def confirm_delete(self) -> None:
        if self.session:
            project = self.session.project
            question = counted(
                "Delete the project {name}, with your {count} label and its models? This cannot be undone. "
                "The files that you imported stay.",
                "Delete the project {name}, with your {count:,} labels and its models? This cannot be undone. "
                "The files that you imported stay.",
                int((project.checked_labels() >= 0).sum()),
                name=project.name,
            )
            ask(self.window, question, tr("Delete"), lambda: self._delete(project.path))

    def _delete(self, path: Path) -> None:
        self.close_requested.emit()
        self.guard.stop()
        try:
            library.delete_project(path)
        except UserError as error:
            self.runner.failed.emit(error)
        self.close_requested.emit()  # nothing is open: the start page lists the projects again

    def _offer_backup(self, error: DamagedProjectError) -> None:
        if not (kept := backups.backups(error.path)):
            self.runner.failed.emit(error)
            return
        question = tr(
            "{name} is damaged. Restore the backup of {time}? Later labels are recovered where they can be read, "
            "and the damaged file is kept.",
            name=error.path.name,
            time=time.strftime("%Y-%m-%d %H:%M", time.localtime(kept[0].stat().st_mtime)),
        )

        def restore() -> None:
            self.close_requested.emit()
            self.runner.call(lambda: backups.restore(error.path), self.project_opened.emit)

        ask(self.window, question, tr("Restore"), restore)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for recent in library.recent_projects()[:_RECENT_SHOWN]:
            menu.addAction(action(menu, without_mnemonic(recent.name), partial(self.open_project, recent.path)))
        if menu.isEmpty():
            menu.addAction(tr("No projects yet")).setEnabled(False)
