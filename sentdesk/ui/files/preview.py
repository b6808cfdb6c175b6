"""The import preview: every guess is already made, and Enter accepts them."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QDialog, QWidget

from sentdesk.cells import shown
from sentdesk.jobs.importing import Survey, survey
from sentdesk.jobs.merging import as_project_reads, same_columns
from sentdesk.messages import UserError
from sentdesk.models.card import find_model
from sentdesk.project import Project
from sentdesk.tables import guess_table
from sentdesk.tables.choices import Choices, remember_choices
from sentdesk.tables.guessing import MAX_OWN_LABELS
from sentdesk.tables.spellings import LabelMap
from sentdesk.text.language import propose_model
from sentdesk.ui.files.forms import ReadingForm, RolesForm, choice, role_names
from sentdesk.ui.files.grid import Grid
from sentdesk.ui.files.mapping import MOST_SPELLINGS, MappingDialog, spellings
from sentdesk.ui.files.plan import Plan, propose, with_model
from sentdesk.ui.i18n import counted, label_name, render, tr
from sentdesk.ui.runner import JobRunner, Task
from sentdesk.ui.widgets import STRETCH, button, column, row, text_label
from sentdesk.ui.wording import one_line

_ROWS_SHOWN = 200
_ADD_INSTEAD = 2  # a result beside Accepted and Rejected


class PreviewDialog(QDialog):
    chosen = Signal(object)  # a Plan
    add_wanted = Signal()

    def __init__(
        self,
        parent: QWidget,
        runner: JobRunner,
        warm: Callable[[Path], object],
        paths: list[Path],
        first: Plan | UserError,
        project: Project | None = None,
        adding: bool = False,
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Add file") if adding else tr("Import"))
        self._runner, self._warm, self._path = runner, warm, paths[0]
        self._project, self._adding_to = project, project if adding else None
        self.plan: Plan | None = None
        self.survey: Survey | None = None
        self._task: Task | None = None
        self._accept_when_read = False

        self.reading, self.roles, self.grid = ReadingForm(), RolesForm(), Grid(tr("The file's first rows"))
        self.grid.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.grid.horizontalHeader().setStretchLastSection(True)
        self.model = choice(
            tr("Model"),
            [
                (tr("Japanese sentiment"), "ja-sentiment"),
                (tr("Offensive Tamil"), "ta-offensive"),
                (tr("Offensive Malayalam"), "ml-offensive"),
                (tr("My own labels"), None),
            ],
        )
        self.roles.form.addRow(text_label(tr("Model"), "muted"), self.model)
        self.roles.form.setRowVisible(self.model, not adding)
        self.counts, self.labels = text_label(role="heading"), text_label(role="muted")
        self.problem = text_label(role="warning", wrap=True)
        self.remap = button(tr("Change…"), lambda: self._ask_labels(then_accept=False), "link")
        self.add_instead = button(tr("Add to the open project"), self._add_instead)
        self.ok = button(tr("Add") if adding else tr("Import"), self.accept, "primary")
        self.ok.setDefault(True)
        self._lay_out(len(paths) - 1)

        self.reading.changed.connect(self._reread)
        self.roles.changed.connect(self._roles_changed)
        self.model.activated.connect(self._model_changed)
        if isinstance(first, Plan):
            self._show(first)
        else:
            self._fail(first)
        self.ok.setFocus()

    def _lay_out(self, others: int) -> None:
        line = self.fontMetrics().height()
        self.roles.setFixedWidth(17 * line)
        title = row(text_label(one_line(self._path.name, 60), "title"), spacing=12)
        if others:
            title.addWidget(text_label(counted("and {count} more file", "and {count} more files", others), "muted"))
        title.addStretch()
        body = row(self.grid, self.roles, spacing=18)
        buttons = row(self.add_instead, STRETCH, button(tr("Cancel"), self.reject), self.ok)
        summary = column(self.counts, row(self.labels, self.remap, STRETCH), self.problem, spacing=2)
        layout = column(title, self.reading, body, summary, buttons, spacing=12, margin=18)
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)
        self.add_instead.hide()
        room = self.screen().availableSize()
        self.resize(min(60 * line, room.width() - 60), min(35 * line, room.height() - 80))

    def accept(self) -> None:
        if self.plan is None or not self.ok.isEnabled():
            return
        table = self.plan.table
        reading = self._task is not None and self._task.running and self.survey is None
        # Every spelling of a label must be known first. Other rows can be counted as they are imported.
        if reading and (table.roles.label is not None or not self.roles.isEnabled()):
            self._accept_when_read = True
            return
        if self.survey and not all(map(table.label_map.knows, self.survey.labels)):
            self._ask_labels(then_accept=True)
            return
        if not self._adding_to:
            proposed = propose_model(table.sample_texts())
            remember_choices(table, Choices(table.roles, table.label_map.given, self.plan.model, proposed))
        super().accept()
        self.chosen.emit(self.plan)

    def done(self, result: int) -> None:
        self._cancel()
        super().done(result)

    def _add_instead(self) -> None:
        self.done(_ADD_INSTEAD)
        self.add_wanted.emit()

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()

    def _reread(self, options: dict[str, Any]) -> None:
        def read() -> Plan:
            table = guess_table(self._path, **options)
            return Plan(as_project_reads(self._adding_to, table)) if self._adding_to else propose(table)

        self._cancel()
        self.survey = None
        self.roles.setEnabled(False)
        self.counts.setText(tr("Reading…"))
        self._task = self._runner.call(read, self._show, on_error=self._fail)

    def _show(self, plan: Plan) -> None:
        self.plan = plan
        self.roles.setEnabled(True)
        self.reading.show_table(plan.table)
        self.roles.show_table(plan.table)
        self._show_model()
        if self._project and not self._adding_to:
            shared = same_columns(self._project, plan.table)
            self.add_instead.setVisible(self._project.roles.text[-1] in shared or not plan.table.header_line)
        self._count()

    def _show_model(self) -> None:
        if self.plan and not self._adding_to:
            self.model.setCurrentIndex(
                self.model.findData(self.plan.model) if self.plan.model else self.model.count() - 1
            )
            if self.plan.model:
                self._warm(find_model(self.plan.model))

    def _roles_changed(self) -> None:
        if self.plan is None:
            return
        try:
            table = self.plan.table.with_roles(self.roles.roles())
        except UserError as error:
            self._cancel()
            self._refuse(render(error))
            return
        model = self.plan.model
        if model == propose_model(self.plan.table.sample_texts()):  # not the analyst's own choice: follow the text
            model = propose_model(table.sample_texts())
        unchanged = self._adding_to or (model and model == self.plan.model)
        self.plan = self.plan._replace(table=table) if unchanged else with_model(table, model)
        self._show_model()
        self._count()

    def _model_changed(self) -> None:
        if self.plan:
            self.plan = with_model(self.plan.table, self.model.currentData())
            self._show_model()
            if self.survey and self.roles.roles().text:
                self._counted(self.survey)

    def _count(self) -> None:
        assert self.plan
        self._cancel()
        self.survey = None
        self._show_rows()
        self.ok.setEnabled(True)
        for hidden in (self.problem, self.labels, self.remap):
            hidden.hide()
        self.counts.setText(tr("Reading…"))
        self._task = self._runner.run(
            survey(self.plan.table),
            self._counted,
            on_progress=lambda progress: self.counts.setText(tr("Reading… {count:,} rows", count=progress.done)),
            on_error=self._unreadable,
            quiet=True,
        )

    def _show_rows(self) -> None:
        assert self.plan
        table = self.plan.table
        rows = [list(map(shown, cells)) for cells in table.sample()[:_ROWS_SHOWN]]
        names = role_names()
        roles = {getattr(table.roles, role): name for role, name in names.items() if role != "text"}
        roles |= dict.fromkeys(table.roles.text, names["text"])
        titles = [
            f"{one_line(title, 40)}\n{f'▸ {roles[at]}' if at in roles else ''}" for at, title in enumerate(table.titles)
        ]
        self.grid.rows.show(titles, len(rows), rows.__getitem__, table.roles.text)
        line = self.fontMetrics().height()
        for at in range(min(len(titles), 60)):
            wanted = max(self.grid.sizeHintForColumn(at), self.grid.horizontalHeader().sectionSizeHint(at))
            self.grid.setColumnWidth(at, min(wanted, (18 if at in table.roles.text else 7) * line))
        self._scroll_to_text()

    def _scroll_to_text(self) -> None:
        if self.plan and self.isVisible():
            self.grid.doItemsLayout()
            self.grid.scrollTo(self.grid.rows.index(0, self.plan.table.roles.text[-1]))

    def showEvent(self, event: Any) -> None:
        super().showEvent(event)
        self._scroll_to_text()

    def _counted(self, found: Survey) -> None:
        assert self.plan
        self.survey = found
        self.ok.setEnabled(True)
        self.counts.setText(
            " · ".join(
                [
                    counted("{count} row", "{count:,} rows", found.rows),
                    tr("{count:,} without text", count=found.without_text),
                    tr("{count:,} repeated", count=found.repeated),
                ]
            )
        )
        notices = list(map(render, found.notices))
        if skipped := self.plan.table.skipped:
            notices.append(
                counted(
                    "{count} row above the header is left out.", "{count} rows above the header are left out.", skipped
                )
            )
        self.problem.setText(" ".join(notices))
        self.problem.setVisible(bool(notices))
        if len(spellings(found.labels)) > MOST_SPELLINGS:
            self._refuse(tr("That column has too many different values to be labels. Choose another, or None."))
            return
        self._name_own_labels(found)
        self._show_labels(found)
        if self._accept_when_read:
            self._accept_when_read = False
            self.accept()

    def _name_own_labels(self, found: Survey) -> None:
        """The commonest values name them; any past the most that a label set has are asked about."""
        assert self.plan
        table = self.plan.table
        if table.label_map.labels is None and found.labels:
            free = LabelMap(None, table.label_map.given)
            names = dict.fromkeys(filter(None, (free[typed] for typed, _ in found.labels.most_common())))
            self.plan = self.plan._replace(table=table.with_labels(list(names)[:MAX_OWN_LABELS]))

    def _show_labels(self, found: Survey) -> None:
        assert self.plan
        label_map, totals = self.plan.table.label_map, Counter[str]()
        for typed, count in found.labels.most_common():
            if not label_map.knows(typed):
                totals[tr("unclear")] += count
            elif label := label_map[typed]:
                totals[label_name(label)] += count
        listed = ", ".join(f"{one_line(name, 20)} {count:,}" for name, count in totals.items())
        self.labels.setText(one_line(tr("Your labels: {labels}", labels=listed or "0"), 120))
        self.labels.setVisible(self.plan.table.roles.label is not None)
        self.remap.setVisible(bool(found.labels))

    def _ask_labels(self, then_accept: bool) -> None:
        if not self.plan or not self.survey or self.plan.table.roles.label is None:
            return
        plan, found = self.plan, self.survey

        def mapped(given: dict[str, str | None]) -> None:
            label_map = plan.table.label_map
            self.plan = plan._replace(table=plan.table.with_labels(label_map.labels, label_map.given | given))
            self._accept_when_read = then_accept
            self._counted(found)

        dialog = MappingDialog(self, plan.table.titles[self.plan.table.roles.label], found.labels, plan.table.label_map)
        dialog.mapped.connect(mapped)
        dialog.open()

    def _fail(self, error: Exception) -> None:
        self.plan = None
        self.roles.setEnabled(False)
        self.grid.rows.show([], 0, lambda _: [])
        self._unreadable(error)

    def _unreadable(self, error: Exception) -> None:
        self.counts.clear()
        if isinstance(error, UserError):
            self._refuse(render(error))
        else:
            self.reject()
            self._runner.failed.emit(error)

    def _refuse(self, reason: str) -> None:
        self._accept_when_read = False
        self.problem.setText(reason)
        self.problem.show()
        self.labels.hide()
        self.remap.hide()
        self.ok.setEnabled(False)
