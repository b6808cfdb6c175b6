import numpy as np
import pytest
from PySide6.QtCore import Qt

from sentdesk.ui.models.flagging import flagging

LABELS = ("offensive", "not-offensive")
SCORES = np.arange(100) / 100  # every row lies exactly on one of the slider's steps


@pytest.fixture
def project(make_project, add_scripted):
    made = make_project([*(f"comment {row}" for row in range(100)), ""])
    add_scripted(made, [*SCORES, 0], LABELS)
    return made


def test_every_step_counts_the_rows_that_the_project_then_flags(project):
    counted = flagging(project).rows
    for percent in range(1, 100):
        project.set_threshold(percent / 100)
        assert counted[percent] == project.counts().labels["offensive"] == 100 - percent


def test_the_figures_follow_a_drag_and_the_rows_its_end(project, open_desk):
    desk = open_desk(project)
    panel = desk.side.threshold
    assert "Flags 50 of 100 rows" in desk.words(panel)
    assert "Check some rows" in desk.words(panel)
    desk.label([21, 41, 61, 81, 91], ["offensive", "offensive", "not-offensive", "offensive", "offensive"])
    assert (panel.precision.text(), panel.recall.text()) == ("Precision 67%", "Recall 50%")

    panel.slider.setSliderDown(True)
    panel.slider.setSliderPosition(95)
    assert panel.flagged.text() == "Flags 5 of 100 rows"
    assert (panel.precision.text(), panel.recall.text()) == ("Precision –", "Recall 0%")
    panel.slider.setSliderPosition(70)
    assert (panel.precision.text(), project.threshold) == ("Precision 100%", 0.5)
    panel.slider.setSliderDown(False)
    assert project.threshold == 0.7
    assert [row.label for row in project.rows([21, 70, 71])] == ["offensive", "not-offensive", "offensive"]


def test_the_keyboard_moves_it_and_a_reopened_project_remembers(project, open_desk):
    desk = open_desk(project)
    desk.qtbot.keyClick(desk.side.threshold.slider, Qt.Key.Key_PageDown)
    desk.qtbot.waitUntil(lambda: project.threshold == 0.45)
    assert open_desk(project).side.threshold.slider.value() == 45


def test_it_follows_a_renaming_and_leaves_with_the_model(project, add_scripted, open_desk):
    desk = open_desk(project)
    project.rename_label("offensive", "remove")
    desk.session.model_switched()
    desk.settle()
    assert "Flags 50 of 100 rows" in desk.words(desk.side)
    add_scripted(project, [*SCORES, 0])
    desk.session.model_switched()
    assert not desk.side.threshold.isVisible()
