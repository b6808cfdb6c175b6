"""From chosen files to rows in a project: preview, import, then any other files in turn."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sentdesk.jobs.classify import use_model
from sentdesk.jobs.importing import fingerprint, import_rows, is_unfinished, start_import
from sentdesk.jobs.merging import Merged, as_project_reads, merge
from sentdesk.jobs.progress import Job, Progress
from sentdesk.messages import Message, UserError
from sentdesk.project import Project, View, library
from sentdesk.tables import Table, guess_table
from sentdesk.tables.delimited import UndecodableError
from sentdesk.ui.files.plan import Plan, propose
from sentdesk.ui.files.preview import PreviewDialog
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.runner import Task
from sentdesk.ui.session import Session

if TYPE_CHECKING:
    from sentdesk.ui.files.actions import FileActions

_SECONDS_BEFORE_SHOWING = 0.3
_SECONDS_BETWEEN_SHOWINGS = 1.0


class Intake:
    def __init__(self, files: "FileActions") -> None:
        self._files = files
        self._task: Task | None = None
        self._started: tuple[Project, Job[list[Message]]] | None = None  # an import that goes on once it is shown
        self._waiting: list[Path] = []  # to be added when the import or merge under way has ended
        self._accepted: Table | None = None  # another file like this one needs no preview

    @property
    def busy(self) -> bool:
        return self._task is not None and self._task.running

    def open(self, paths: list[Path], preview: bool = True, again: bool = False) -> None:
        """A file that a project already holds brings that project back, unless it is to be imported `again`."""
        path, others = paths[0], paths[1:]

        def read() -> Path | Plan:
            content = None if again else fingerprint(path)
            known = (recent.path for recent in library.recent_projects() if content in recent.fingerprints)
            return next(known, None) or propose(guess_table(path))

        def decide(found: Path | Plan) -> None:
            if isinstance(found, Path):
                self._reopen(found, paths, announce=preview)
            elif preview:
                self._preview(paths, found, None)
            else:
                self._import(found, others)

        self._read(read, decide, lambda error: self._preview(paths, error, None))

    def add(self, paths: list[Path], accepted: Table | None = None) -> None:
        if not (session := self._files.session):
            return
        if self.busy:
            self._waiting += paths
            return

        def read() -> Plan:
            table = as_project_reads(session.project, guess_table(paths[0]))
            if accepted and table.header == accepted.header:
                table = table.with_roles(accepted.roles)
            return Plan(table)

        def decide(plan: Plan) -> None:
            if session is self._files.session:
                alike = accepted is not None and plan.table.header == accepted.header
                self._preview(paths, plan, session, unattended=alike)

        self._read(read, decide, lambda error: self._preview(paths, error, session))

    def resume(self) -> None:
        """Goes on with the open project's import, if it has not ended."""
        started, self._started = self._started, None
        if not (session := self._files.session) or not (started or is_unfinished(session.project)):
            self._waiting = []
            return
        job = started[1] if started and started[0] is session.project else import_rows(session.project)

        def done(notices: list[Message]) -> None:
            library.discard_pasted(session.project.sources[0])
            if notices:
                session.notify(" ".join(map(render, notices)))

        self._run(session, job, done)

    def _read(
        self, read: Callable[[], Any], decide: Callable[[Any], None], ask_encoding: Callable[[UserError], None]
    ) -> None:
        def job() -> Job[Any]:
            yield Progress(Message("Opening"))
            return read()

        def failed(error: Exception) -> None:
            if isinstance(error, UndecodableError):
                ask_encoding(error)
            else:
                self._files.runner.failed.emit(error)

        self._files.runner.run(job(), decide, on_error=failed)

    def _reopen(self, project_path: Path, paths: list[Path], announce: bool) -> None:
        if not self._files.open_project(project_path) or not (session := self._files.session):
            return
        library.discard_pasted(paths[0])
        if announce and paths[0].exists():
            session.notify(
                tr("{name} was imported before, so its project is open, with your labels.", name=paths[0].name),
                tr("Import it again"),
                lambda: self.open(paths[:1], again=True),
            )
        if paths[1:]:
            self.add(paths[1:])

    def _preview(
        self, paths: list[Path], first: Plan | UserError, adding_to: Session | None, unattended: bool = False
    ) -> None:
        files = self._files
        dialog = PreviewDialog(
            files.window,
            files.runner,
            lambda folder: files.workers().warm(folder),
            paths,
            first,
            project=files.session.project if files.session else None,
            adding=adding_to is not None,
        )
        dialog.chosen.connect(
            lambda plan: self._merge(adding_to, plan.table, paths[1:]) if adding_to else self._import(plan, paths[1:])
        )
        dialog.add_wanted.connect(lambda: self.add(paths))
        dialog.rejected.connect(lambda: library.discard_pasted(paths[0]))
        if unattended:
            dialog.accept()  # it stays open only if it has something to ask
        if not dialog.result():
            dialog.open()

    def _import(self, plan: Plan, others: list[Path]) -> None:
        def begin() -> tuple[Project, Job[list[Message]]]:
            project = start_import(plan.table)
            try:
                if plan.model:
                    use_model(project, plan.model)
                elif plan.table.label_map.labels:
                    project.offer_labels(plan.table.label_map.labels)
                job, until = import_rows(project, plan.table), time.monotonic() + _SECONDS_BEFORE_SHOWING
                for progress in job:
                    if time.monotonic() > until or progress.done >= progress.total:
                        return project, job
                return project, _ended(plan.table.notices)
            except BaseException:
                project.close()
                library.delete_project(project.path)
                raise

        def show(started: tuple[Project, Job[list[Message]]]) -> None:
            self._started, self._waiting, self._accepted = started, others, plan.table
            self._files.project_opened.emit(started[0])

        self._files.runner.call(begin, show)

    def _merge(self, session: Session, table: Table, others: list[Path]) -> None:
        def done(merged: Merged) -> None:
            library.discard_pasted(table.path)
            session.labels_edited()
            summary = tr(
                "{name}: {added:,} new, {edited:,} with changed text, {known:,} already here.",
                name=table.path.name,
                added=merged.added,
                edited=merged.edited,
                known=merged.unchanged + merged.updated,
            )
            parts = [summary, *map(render, merged.notices)]
            if merged.agreement and merged.agreement.taken:
                parts.insert(1, tr("Labels taken from it: {count:,}.", count=merged.agreement.taken))
            offer = (tr("Show changed rows"), lambda: session.show_view(View.SECOND_LOOK)) if merged.edited else ()
            session.notify(" ".join(parts), *offer)
            if merged.agreement and merged.agreement.differing:
                self._files.show_disagreements()

        self._waiting, self._accepted = others, table
        self._run(session, merge(session.project, table), done)

    def _run(self, session: Session, job: Job[Any], done: Callable[[Any], None]) -> None:
        """Rows show as they arrive. Waiting files follow only if this one went well."""
        shown_at, shown_revision, succeeded = time.monotonic(), session.project.rows_revision, False

        def show_rows() -> None:
            nonlocal shown_at, shown_revision
            shown_at = time.monotonic()
            if shown_revision != (shown_revision := session.project.rows_revision):
                session.rows_replaced()

        def advanced(progress: Progress) -> None:
            if time.monotonic() - shown_at > _SECONDS_BETWEEN_SHOWINGS:
                show_rows()

        def finished(result: Any) -> None:
            nonlocal succeeded
            succeeded = True
            show_rows()
            done(result)

        def ended() -> None:
            show_rows()
            library.note_recent(session.project)
            self._files.update_actions()
            waiting, self._waiting = self._waiting, []
            if succeeded and waiting:
                self.add(waiting, self._accepted)
            elif not succeeded and is_unfinished(session.project):
                session.notify(tr("The import has not finished."), tr("Go on"), self.resume)

        self._task = session.run(job, finished, on_progress=advanced, on_end=ended)
        self._files.update_actions()


def _ended(notices: list[Message]) -> Job[list[Message]]:
    yield from ()
    return notices
