import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton

from sentdesk.jobs.comparison import Scores
from sentdesk.project import View
from sentdesk.ui.models.charts import ConfusionMatrix, EstimateBars

ROWS = 400
POSITIVE = np.arange(1, ROWS + 1) % 2 == 0


def truth(ids):
    return ["positive" if POSITIVE[row - 1] else "negative" for row in ids]


def says(wrong=()):
    return np.where(POSITIVE ^ np.isin(np.arange(1, ROWS + 1), wrong), 0.95, 0.05)


@pytest.fixture
def project(make_project):
    return make_project([f"review number {row}" for row in range(ROWS)])


def test_a_spot_check_gives_the_accuracy_and_corrections_do_not(project, add_scripted, open_desk):
    add_scripted(project, says(wrong=range(1, 81)))
    desk = open_desk(project)
    desk.label(range(1, 31), truth(range(1, 31)))
    assert "Not known yet" in desk.words(desk.side)

    desk.click("Start a spot check")
    drawn = project.spot_check()
    assert (desk.session.query.view, desk.session.ids.tolist(), len(drawn)) == (View.SPOT_CHECK, drawn.tolist(), 100)
    assert "Label every row, in order" in desk.words(desk.side)
    desk.label(drawn[:40], truth(drawn[:40]))
    desk.session.show_view(View.ALL)
    desk.click("Continue spot check")
    assert len(desk.session.ids) == 100

    desk.label(drawn, truth(drawn))
    assert desk.side.accuracy.text() == f"{np.mean(drawn > 80):.0%}"
    assert desk.notices[-1][0] == "The spot check is complete."
    accuracy, shares = desk.open_tab().spot.findChildren(EstimateBars)
    assert accuracy.bars[0].estimate.value == np.mean(drawn > 80)
    assert all(bar.estimate.low < 0.5 < bar.estimate.high for bar in shares.bars)
    desk.click("Check more rows", desk.side)
    assert desk.session.ids[:100].tolist() == drawn.tolist()
    assert len(desk.session.ids) == 200


def test_a_sample_that_the_model_learnt_from_gives_no_accuracy(project, add_scripted, open_desk):
    project.set_each_label(project.all_ids(), truth(project.all_ids()))
    add_scripted(project, says(), old=add_scripted(project, says()), learnt=project.all_ids())
    desk = open_desk(project)
    desk.click("Start a spot check", desk.side)
    assert "learnt from these rows before they were drawn" in desk.words(desk.side)
    assert "%" not in desk.words(desk.side)
    [shares] = desk.open_tab().spot.findChildren(EstimateBars)
    assert [bar.label for bar in shares.bars] == ["positive", "negative"]


def test_half_of_a_small_file_is_left_to_train_on(make_project, add_scripted, open_desk):
    project = make_project([f"row {row}" for row in range(30)] + [""] * 30)
    add_scripted(project, [0.9] * 60)
    desk = open_desk(project)
    desk.click("Start a spot check")
    desk.label(project.spot_check(), ["positive"] * 15)
    assert desk.models.spot_check.text() == "Show the spot check"


def test_held_out_scores_are_not_called_the_accuracy(project, add_scripted, open_desk):
    base = add_scripted(project, says())
    given = np.array([0] * 10 + [1] * 2)
    old, new = Scores.of(given, 1 - given, 2), Scores.of(given, np.zeros(12, np.int64), 2)
    add_scripted(project, says(), old=base, basis="held out", rows=12, old_scores=old, new=new, fixed=[4, 6])
    desk = open_desk(project)
    tab = desk.open_tab()
    said = desk.words(tab.result)
    assert "Cannot tell yet" in said
    assert "%" not in said
    assert "This is not the accuracy on your file" in desk.words(tab.breakdown)
    assert "Accuracy" not in desk.words(tab.breakdown)
    assert "0%  →  –" in desk.words(tab.breakdown)  # the new model never said negative: it has no precision
    assert [matrix.counts for matrix in tab.findChildren(ConfusionMatrix)] == [[[0, 10], [2, 0]], [[10, 0], [2, 0]]]
    assert "Not known yet" in desk.words(desk.side)
    desk.click("Now right")
    assert desk.session.ids.tolist() == [4, 6]


def test_a_refused_model_is_shown_and_can_be_switched_on_and_off_again(project, add_scripted, open_desk):
    base = add_scripted(project, says())
    refused = add_scripted(project, says(range(200)), old=base, verdict="unstable", sure_flipped=[3, 9, 27])
    desk = open_desk(project)
    desk.label([1], ["positive"])
    tab = desk.open_tab()
    assert tab.versions.version == base
    desk.qtbot.keyClick(tab.versions, Qt.Key.Key_Up)
    desk.settle()
    assert "Held back" in desk.words(tab.header)
    assert "changes 3 of 80" in desk.words(tab.result)
    assert "Check my labels" in [offer.text() for offer in tab.result.findChildren(QPushButton)]
    desk.click("Sure before")
    assert desk.session.ids.tolist() == [3, 9, 27]

    desk.click("Use it anyway")
    assert (project.active_version, project.row(2).label) == (refused, "negative")
    desk.click("All that changed")
    assert len(desk.session.ids) == 199
    desk.click("Go back to Version 1")
    assert (project.active_version, project.row(2).label, project.row(1).label) == (base, "positive", "positive")
    desk.click(tab.versions.switches[refused.id])
    assert project.active_version == refused


@pytest.mark.parametrize(
    ("old_wrong", "new_wrong", "headline"),
    [(20, 4, "Better than before"), (4, 20, "Worse than before"), (5, 4, "Too few labels to tell")],
)
def test_a_later_spot_check_judges_the_retraining(project, add_scripted, open_desk, old_wrong, new_wrong, headline):
    drawn = project.extend_spot_check(100)
    base = add_scripted(project, says(drawn[:old_wrong]))
    add_scripted(project, says(drawn[:new_wrong]), old=base)
    desk = open_desk(project)
    tab = desk.open_tab()
    assert "Cannot tell yet" in desk.words(tab.result)
    desk.label(drawn, truth(drawn))
    assert headline in desk.words(tab.result)
    bars = tab.result.findChild(EstimateBars).bars
    assert [bar.estimate.value for bar in bars] == [(100 - old_wrong) / 100, (100 - new_wrong) / 100]
    desk.click("Now right" if old_wrong > new_wrong else "Now wrong")
    assert desk.session.ids.tolist() == drawn[min(old_wrong, new_wrong) : max(old_wrong, new_wrong)].tolist()


def test_the_curve_leaves_out_rows_that_a_version_learnt_from_and_opens_mistakes(project, add_scripted, open_desk):
    drawn = project.extend_spot_check(60)
    add_scripted(project, says(), labels=("cheap", "dear"))
    base = add_scripted(project, says(drawn[:20]))
    second = add_scripted(project, says(drawn[10:15]), old=base, learnt=drawn[:10], trained_on=300)
    add_scripted(project, says(), old=second, learnt=drawn, trained_on=400)
    add_scripted(project, says(drawn[10:17]), old=second, trained_on=100)
    project.set_each_label(drawn, truth(drawn))
    desk = open_desk(project)
    chart = desk.open_tab().curve.chart
    assert [(point.labels, point.accuracy.value) for point in chart.points] == [(0, 0.8), (100, 0.86), (300, 0.9)]
    chart.grab()
    desk.qtbot.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.marks[-1].area.center().toPoint())
    assert desk.session.ids.tolist() == drawn[10:15].tolist()


def test_a_card_is_shown_as_plain_text_and_cannot_widen_the_page(project, add_scripted, open_desk):
    card = {
        "description": "<h1>Big</h1> {braces} <img src='a.png'>",
        "sources": [{"name": "A corpus", "use": "training", "terms": "CC BY 4.0"}],
        "scores": {"weighted F1": 0.912},
        "weaknesses": ["Sarcasm", "x" * 50_000],
    }
    add_scripted(project, says(), card=card)
    desk = open_desk(project)
    tab = desk.open_tab()
    for fact in (card["description"], "A corpus · training · CC BY 4.0", "weighted F1: 91.2%", "Sarcasm"):
        assert fact in desk.words(tab.about)
    assert {label.textFormat() for label in tab.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert tab.page.horizontalScrollBar().maximum() == 0


def test_retraining_on_nothing_new_asks_first(project, add_scripted, open_desk):
    add_scripted(project, says(), old=add_scripted(project, says()))
    desk = open_desk(project)
    desk.models.retrain.trigger()
    assert desk.models.task is None
    assert desk.notices[-1][:2] == ("The model has learnt all your labels.", "Retrain anyway")
