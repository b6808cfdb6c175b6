"""The real models, in the real workers."""

import csv

import pytest
from PySide6.QtWidgets import QDialog, QTreeWidget

from sentdesk.jobs.classify import use_model
from sentdesk.jobs.disputes import Dispute, LabelCheck
from sentdesk.jobs.progress import Progress
from sentdesk.messages import Message
from sentdesk.paths import resource
from sentdesk.ui.models import actions
from sentdesk.ui.models.disputes import DisputesDialog


@pytest.fixture
def desk(make_project, open_desk):
    with resource("samples", "shop-reviews.csv").open(encoding="utf-8-sig", newline="") as sample:
        project = make_project([cells[-1] for cells in csv.reader(sample)][1:61])
    use_model(project, "ja-sentiment")
    return open_desk(project)


def test_one_click_retrains_while_labelling_goes_on(desk):
    project, models = desk.project, desk.models
    desk.label(range(1, 6), ["neutral"] * 5)
    models.retrain.trigger()
    assert not models.retrain.isEnabled()
    assert not models.choose_model.isEnabled()
    desk.label([20], ["negative"])

    assert project.active_version.id == 2
    assert (project.counts().unclassified, project.new_label_count()) == (0, 1)
    assert [row.analyst for row in project.rows([1, 20])] == ["neutral", "negative"]
    assert not [dialog for dialog in desk.findChildren(QDialog) if dialog.isVisible()]
    assert "Without a spot check" in desk.notices[-1][0]
    assert "Version 2 is in use" in desk.words(desk.side)

    desk.click("See the result")
    assert desk.tab.versions.version.id == 2
    assert "Cannot tell yet" in desk.words(desk.tab.result)
    assert "Version 2 is in use" not in desk.words(desk.side)

    # The spot check, done afterwards, judges it. The old version is scored on the sample too.
    desk.click("Start a spot check", desk.tab.result)
    desk.label(project.spot_check(), [row.label for row in project.rows(project.spot_check())])
    assert "spot-check rows, it puts" in desk.words(desk.tab.result)
    assert [(point.version.id, point.labels) for point in desk.tab.curve.chart.points] == [(1, 0), (2, 5)]


def test_cancel_keeps_the_old_model(desk):
    desk.label(range(1, 6), ["neutral"] * 5)
    desk.models.retrain.trigger()
    desk.qtbot.waitUntil(lambda: desk.models.task.progress is not None)
    desk.models.task.cancel()
    desk.settle()
    assert [version.id for version in desk.project.versions()] == [1]
    assert desk.models.retrain.isEnabled()
    assert not desk.notices


def test_closing_the_project_stops_the_retraining(desk):
    desk.label(range(1, 6), ["neutral"] * 5)
    desk.models.retrain.trigger()
    desk.qtbot.waitUntil(lambda: desk.models.task.progress is not None)
    desk.session.close()
    desk.project.close()
    desk.qtbot.wait(300)
    assert (desk.runner.tasks, desk.notices) == ([], [])


def test_a_cancel_that_comes_too_late_still_classifies_with_the_new_model(desk, monkeypatch):
    def switching(project, workers):
        yield Progress(Message("Retraining"))
        use_model(project, "ta-offensive")
        while True:
            yield Progress(Message("Retraining"))

    monkeypatch.setattr(actions, "retrain", switching)
    desk.models.retrain.trigger()
    desk.qtbot.waitUntil(lambda: desk.project.active_version.id == 2)
    desk.models.task.cancel()
    desk.settle()
    assert desk.project.counts().unclassified == 0


def test_with_no_labels_it_says_what_to_do(desk):
    desk.models.retrain.trigger()
    desk.settle()
    assert "Label some rows" in str(desk.errors.pop())
    assert desk.models.retrain.isEnabled()


def test_check_my_labels_finds_a_slip_and_a_contradiction(make_project, open_desk):
    things = ["タオル", "ケトル", "枕", "時計", "靴", "鞄", "椅子", "傘"]
    good, bad = (
        [f"この{thing}は最高で、大満足です。" for thing in things],
        [f"この{thing}は最悪で、すぐ壊れました。" for thing in things],
    )
    project = make_project([*good, *bad, bad[-1]])
    use_model(project, "ja-sentiment")
    desk = open_desk(project)
    desk.label(range(1, 18), ["negative"] + ["positive"] * 7 + ["negative"] * 8 + ["neutral"])
    desk.models.check_labels.trigger()
    desk.settle()
    dialog = desk.showing(DisputesDialog)
    assert "1" in [dialog.table.topLevelItem(place).text(0) for place in range(dialog.table.topLevelItemCount())]
    assert project.row(1).analyst == "negative"
    desk.click(dialog.show_repeats)
    assert desk.session.ids.tolist() == [16, 17]


def test_a_suggestion_is_taken_only_on_request_and_can_be_undone(desk):
    desk.label([1, 2, 3], ["negative", "negative", "positive"])
    check = LabelCheck([Dispute(row, "positive", 0.9) for row in (3, 2, 1)], [])
    DisputesDialog(desk.session, check, desk).open()
    table = desk.showing(QTreeWidget)
    assert table.topLevelItemCount() == 2  # row 3 has been put right since
    table.setCurrentItem(table.topLevelItem(0))
    desk.click("Take the suggestion")
    assert [row.analyst for row in desk.project.rows([1, 2])] == ["negative", "positive"]
    desk.project.undo()
    assert desk.project.row(2).analyst == "negative"
    desk.click("Show in the table")
    assert (desk.session.ids.tolist(), desk.session.list_title()) == ([3, 2, 1], "Disputed labels")
