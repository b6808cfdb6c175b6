import gc
import json
from dataclasses import asdict

import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from sentdesk.cells import Roles
from sentdesk.jobs.comparison import Comparison
from sentdesk.models.card import CARD, Card
from sentdesk.predictions import Predictions, Status
from sentdesk.project import Project
from sentdesk.ui.models.actions import ModelActions
from sentdesk.ui.models.tab import ModelsTab
from sentdesk.ui.runner import JobRunner
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import row


class Desk(QWidget):
    """The side panel and the Models tab of one project, with what they said and what failed."""

    def __init__(self, qtbot, project, workers):
        super().__init__()
        self.qtbot, self.project = qtbot, project
        self.runner = JobRunner(self)
        self.session = Session(project, workers, self.runner, self)
        self.notices, self.errors = [], []
        self.session.noticed.connect(lambda *notice: self.notices.append(notice))
        self.runner.failed.connect(lambda error: self.errors.append(error))
        self.models = ModelActions(self.session, self)
        self.side, self.tab = self.models.side_panel(), ModelsTab(self.session)
        self.setLayout(row(self.side, self.tab))
        self.tab.hide()
        self.models.tab_wanted.connect(self.tab.show)
        self.resize(1400, 900)
        self.show()
        self.session.classify()
        self.settle()

    def settle(self):
        def settled():
            waiting = [panel for panel in (self.side, self.side.threshold, self.tab) if panel.isVisible()]
            busy = self.runner.tasks or (self.tab.isVisible() and self.tab.busy)
            return not busy and all(panel.live.settled for panel in waiting)

        self.qtbot.waitUntil(settled, timeout=120_000)
        self.qtbot.wait(1)

    def open_tab(self):
        self.tab.show()
        self.settle()
        return self.tab

    def label(self, ids, labels):
        self.project.set_each_label(ids, labels)
        self.session.labels_edited()
        self.settle()

    def showing(self, kind):
        [found] = [one for one in self.findChildren(kind) if one.isVisible()]
        return found

    def click(self, target, within=None):
        """A button, or the one on show whose text starts so."""
        if isinstance(target, str):
            buttons = (within or self).findChildren(QPushButton)
            [target] = [one for one in buttons if one.isVisible() and one.text().startswith(target)]
        assert target.isEnabled()
        assert target.isVisible()
        self.qtbot.mouseClick(target, Qt.MouseButton.LeftButton)
        self.settle()

    @staticmethod
    def words(widget):
        return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


@pytest.fixture
def make_project(tmp_path):
    made = []

    def make(rows, columns=("text",)):
        made.append(Project.create(tmp_path / f"shop{len(made) or ''}.sentdesk", columns, Roles(text=(0,))))
        made[-1].append_rows([[row] if isinstance(row, str) else row for row in rows])
        return made[-1]

    yield make
    for project in made:
        project.close()


@pytest.fixture
def open_desk(qtbot, workers, make_project):
    desks = []

    def open_one(project):
        desks.append(Desk(qtbot, project, workers))
        return desks[-1]

    gc.disable()  # as in the window: a widget must not be collected on a job's thread
    yield open_one
    for desk in desks:
        desk.session.close()
        desk.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.enable()
    assert not [error for desk in desks for error in desk.errors]


@pytest.fixture
def add_scripted():
    """Adds a version that has already said, of each row, how likely its first label is."""

    def add(project, first, labels=("positive", "negative"), old=None, card=None, learnt=(), **judged):
        details = {}
        if old:
            fields = {"verdict": "cannot tell", "labels": list(labels), "trained_on": 50, "basis": "none", "rows": 0}
            fields |= {"new": None, "fixed": [], "broken": [], "sure_rows": 80, "sure_flipped": []}
            fields["old"] = judged.pop("old_scores", None)
            comparison = Comparison(**fields | judged).to_json()
            details = {"base": old.details.get("base", old.id), "old": old.id, "comparison": comparison}
        files = {
            CARD: json.dumps(asdict(Card("scripted", "own", "any", list(labels), {}, **card or {}))).encode(),
            "trained-on.bin": project.text_digests(list(learnt)).tobytes(),
        }
        version = project.add_version("scripted", labels, files=files, details=details)
        first = np.asarray(first, np.float32)
        probabilities = np.stack([first, *[(1 - first) / (len(labels) - 1)] * (len(labels) - 1)], axis=1)
        status = np.where(project.text_digests(), Status.READ, Status.NO_TEXT).astype(np.uint8)
        project.store_predictions(version.id, project.all_ids(), Predictions(probabilities, status))
        if judged.get("verdict") not in ("worse", "unstable"):
            project.activate(version.id)
        return version

    return add
