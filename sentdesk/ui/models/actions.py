"""Everything that the analyst can do with models, for the menu, the side bar and the Models tab alike."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from sentdesk.jobs.classify import use_model
from sentdesk.jobs.disputes import LabelCheck, check_labels
from sentdesk.jobs.model_files import import_model
from sentdesk.jobs.progress import Job
from sentdesk.jobs.retrain import Outcome, retrain
from sentdesk.models.card import BUNDLED
from sentdesk.project import Version, View
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.models import names, sharing
from sentdesk.ui.models.chooser import ModelChooser
from sentdesk.ui.models.disputes import DisputesDialog
from sentdesk.ui.models.side_panel import SidePanel
from sentdesk.ui.models.standings import Scorer
from sentdesk.ui.runner import Task
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import action

SPOT_CHECK_ROWS = 100


class ModelActions(QObject):
    """One job at a time learns from the labels or changes the model. Labelling goes on meanwhile."""

    changed = Signal()  # a job began or ended, or its result was seen
    tab_wanted = Signal()

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session)
        self.session, self.window = session, parent
        self.scorer = Scorer(session.project, session.workers)
        self._with_text = (-1, 0)  # a revision of the rows, and how many of them have text
        self._step = self.spot_check_step()
        self.task: Task | None = None
        self.training = False
        self._drawn_since_training = False
        self.unseen: Outcome | None = None  # the last retraining, until the Models tab has shown it
        self.retrain = action(self, "", self._retrain_if_new, "Ctrl+R", icon="retrain")
        self.spot_check = action(self, "", self._go_on_with_spot_check, icon="target")
        self.check_labels = action(self, tr("Check my labels"), self._check_labels, icon="check")
        self.edit_labels = action(self, tr("Edit labels…"), self._edit_labels, icon="edit")
        self.own_labels = action(self, tr("Use my own labels…"), self._name_own_labels)
        self.choose_model = action(self, tr("Choose a model…"), self._choose_model, icon="model")
        self.import_model = action(self, tr("Import a model…"), self._pick_model, icon="import")
        self.export_model = action(self, tr("Export this model…"), self._export_active, icon="export")
        for signal in (session.model_changed, session.labels_changed, session.rows_changed, self.changed):
            signal.connect(self._update)
        self._update()

    def fill_menu(self, menu: QMenu) -> None:
        menu.addActions([self.retrain, self.spot_check, self.check_labels])
        menu.addSeparator()
        menu.addActions([self.edit_labels, self.own_labels])
        menu.addSeparator()
        menu.addActions([self.choose_model, self.import_model, self.export_model])

    def side_panel(self) -> SidePanel:
        return SidePanel(self.session, self)

    def _update(self) -> None:
        version = self.session.project.active_version
        self.retrain.setText(tr("Training…") if self.training else tr("Retrain") if version else tr("Train"))
        before, self._step = self._step, self.spot_check_step()
        self.spot_check.setText(render(names.SPOT_CHECK_STEPS[self._step]))
        if before == "continue" != self._step and version:
            self.session.notify(tr("The spot check is complete."), tr("See the result"), self.show_result)
        self.export_model.setEnabled(version is not None)
        for one in (self.retrain, self.check_labels, self.edit_labels, self.own_labels, self.choose_model):
            one.setEnabled(self.task is None)
        self.import_model.setEnabled(self.task is None)

    def _run(self, job: Job[Any], on_done: Callable[[Any], object], training: bool = False) -> None:
        before = self.session.project.active_version

        def ended() -> None:
            self.task, self.training = None, False
            # Here and not in `on_done`: Cancel can come just too late to stop the switch.
            if self.session.project.active_version != before:
                self.session.model_switched()
            self.changed.emit()

        self.task, self.training = self.session.run(job, on_done, on_end=ended), training
        self.changed.emit()

    def _retrain_if_new(self) -> None:
        project = self.session.project
        version = project.active_version
        learnt = version and names.is_trained_here(version) and (version.edit_count, version.labels)
        if len(project.labels) < 2:
            self._edit_labels()
        elif learnt == (project.edit_count, project.labels) and not self._drawn_since_training:
            self.session.notify(tr("The model has learnt all your labels."), tr("Retrain anyway"), self._retrain)
        else:
            self._retrain()

    def _retrain(self) -> None:
        if self.task is None:
            self._run(retrain(self.session.project, self.session.workers), self._retrained, training=True)

    def _retrained(self, outcome: Outcome) -> None:
        # A dialog would take the keys from an analyst who has gone on labelling.
        self.unseen, self._drawn_since_training = outcome, False
        self.session.notify(render(outcome.comparison.words), tr("See the result"), self.show_result)

    def show_result(self) -> None:
        self.tab_wanted.emit()

    def take_unseen(self) -> Outcome | None:
        outcome, self.unseen = self.unseen, None
        if outcome:
            self.changed.emit()
        return outcome

    def switch_to(self, version: Version) -> None:
        if self.task is None:
            self.session.project.activate(version.id)
            self._switched(version)
            self.session.model_switched()

    def use_model(self, model: str | Path) -> None:
        """A bundled model's name, or a model file."""
        if self.task is not None:
            self.session.notify(tr("Wait until the model's work has finished, or cancel it."))
        elif model in BUNDLED:
            self._switched(use_model(self.session.project, model))
            self.session.model_switched()
        else:
            self._run(import_model(self.session.project, self.session.workers, Path(model)), self._switched)

    def _switched(self, version: Version) -> None:
        self.unseen = None
        self.session.notify(tr("Now using {model}. Your own labels are unchanged.", model=names.version_title(version)))

    def _choose_model(self) -> None:
        chooser = ModelChooser(self.session.project, self.window)
        chooser.chosen.connect(self.use_model)
        chooser.own_labels_wanted.connect(self.own_labels.trigger)
        chooser.file_wanted.connect(self.import_model.trigger)
        chooser.open()

    def _pick_model(self) -> None:
        sharing.pick_model_file(self.window, self.use_model)

    def _export_active(self) -> None:
        if version := self.session.project.active_version:
            sharing.export(self.window, self.session, version)

    def _name_own_labels(self) -> None:
        from sentdesk.ui.models.own_labels import OwnLabelsDialog  # it brings the spreadsheet readers along

        OwnLabelsDialog(self.session, self.window).open()

    def _edit_labels(self) -> None:
        from sentdesk.ui.models.label_editor import LabelEditor

        if self.session.project.labels:
            LabelEditor(self.session, self.window).open()
        else:
            self.own_labels.trigger()

    def spot_check_step(self) -> names.Step:
        project = self.session.project
        drawn = project.spot_check()
        if not len(drawn):
            return "start"
        if ((project.checked_labels(drawn) < 0) & (project.text_digests(drawn) > 0)).any():
            return "continue"
        return "extend" if self._rows_to_draw() else "review"

    def _rows_to_draw(self) -> int:
        """Spot-check rows are never trained on, so half of a small file is left for that."""
        project = self.session.project
        if self._with_text[0] != project.rows_revision:
            self._with_text = project.rows_revision, int(np.count_nonzero(project.text_digests()))
        return max(min(SPOT_CHECK_ROWS, (self._with_text[1] + 1) // 2 - len(project.spot_check())), 0)

    def _go_on_with_spot_check(self) -> None:
        if self.spot_check_step() in ("start", "extend"):
            self.session.project.extend_spot_check(self._rows_to_draw())
            self._drawn_since_training = True
            self.session.labels_edited()
        self.session.show_view(View.SPOT_CHECK)

    def _check_labels(self) -> None:
        project = self.session.project
        edits = project.edit_count
        if not project.counts().views[View.CHECKED]:
            self.session.notify(tr("There are no labels of yours to check yet."))
            return

        def show(check: LabelCheck) -> None:
            if not self.session.closed:
                DisputesDialog(self.session, check, self.window).open()

        def checked(check: LabelCheck) -> None:
            if not check.disputed and not len(check.inconsistent):
                self.session.notify(tr("Your labels look consistent: none is disputed."))
            elif project.edit_count == edits:
                show(check)
            else:  # the analyst has gone on labelling
                self.session.notify(
                    tr("Some of your labels are worth a second look."), tr("Show them"), lambda: show(check)
                )

        self._run(check_labels(project, self.session.workers), checked)
