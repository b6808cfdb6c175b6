from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QMessageBox

from sentdesk.ui.models.label_editor import LabelEditor
from sentdesk.ui.models.own_labels import OwnLabelsDialog

THINGS = ["kettle", "towel", "lamp", "chair", "phone", "mug", "desk", "fan", "rug", "pan"]
REMARKS = {
    "delivery": ["The courier delivered my {} late", "{} parcel was delivered late"],
    "price": ["The {} costs too much money", "{} costs little money"],
}
ROWS = [[remark.format(thing), label] for thing, label in product(THINGS, REMARKS) for remark in REMARKS[label]]


def name_labels(desk, names):
    dialog = desk.showing(OwnLabelsDialog)
    for field, name in zip(dialog.fields, names, strict=False):
        field.setText(name)
    desk.click(dialog.start)
    return dialog


def test_a_project_with_no_model_invites_own_labels_and_trains_them(make_project, open_desk):
    project = make_project([text for text, _ in ROWS])
    desk = open_desk(project)
    assert "No model yet" in desk.words(desk.open_tab())
    desk.click("Name your labels", desk.side)
    name_labels(desk, ["delivery", "", " price "])
    assert project.labels == ["delivery", "price"]

    desk.label(range(1, 29), [label for _, label in ROWS[:28]])
    desk.click("Train", desk.side)
    assert [row.predicted for row in project.rows(range(29, 41))] == [label for _, label in ROWS[28:]]
    assert "The first model for these labels" in desk.words(desk.tab.result)
    assert "No model yet" not in desk.words(desk)
    assert desk.models.retrain.text() == "Retrain"


@pytest.mark.parametrize(
    ("names", "complaint"), [(["only"], "at least two"), (["Price", "ｐｒｉｃｅ"], "already a label Price")]
)
def test_names_that_cannot_work_are_refused(make_project, open_desk, names, complaint):
    desk = open_desk(make_project(["a row"]))
    desk.models.retrain.trigger()
    assert complaint in name_labels(desk, names).problem.text()
    assert desk.project.labels == []


def test_labels_come_from_a_column_and_never_replace_the_analysts(make_project, open_desk):
    kinds = ["Delivery", "delivery ", "", "Price", "N/A", "ＰＲＩＣＥ"] * 2
    project = make_project([[f"row {row}", kind, row] for row, kind in enumerate(kinds)], ["text", "kind", "id"])
    project.set_labels([1], "price")
    desk = open_desk(project)
    desk.models.own_labels.trigger()
    dialog = desk.showing(OwnLabelsDialog)
    dialog.column.setCurrentText("id")
    desk.settle()
    assert "id does not hold labels" in dialog.problem.text()
    dialog.column.setCurrentText("kind")
    desk.settle()
    desk.click(dialog.start)
    assert project.labels == ["Delivery", "price"]
    assert [row.analyst for row in project.rows(range(1, 7))] == ["price", "Delivery", None, "price", None, "price"]


@pytest.fixture
def desk(make_project, add_scripted, open_desk):
    project = make_project(["one", "two", "three"])
    add_scripted(project, [0.9, 0.1, 0.9], ("positive", "neutral", "negative"))
    project.set_each_label([1, 2], ["neutral", "negative"])
    return open_desk(project)


def test_own_labels_take_over_from_a_model_with_nothing_lost(desk):
    desk.models.own_labels.trigger()
    assert "keep their labels (Neutral, Negative)" in desk.showing(OwnLabelsDialog).consequences.text()
    assert "more than 9" in name_labels(desk, list("abcdefgh")).problem.text()
    name_labels(desk, ["delivery", "price", *[""] * 6])
    assert (desk.project.active_version, desk.project.labels) == (None, ["delivery", "price", "neutral", "negative"])
    desk.click(desk.open_tab().versions.switches[1])
    assert [row.label for row in desk.project.rows([1, 2, 3])] == ["neutral", "negative", "positive"]


@pytest.fixture
def editor(desk):
    desk.models.edit_labels.trigger()
    return desk.showing(LabelEditor)


def retype(desk, field, text):
    field.selectAll()
    desk.qtbot.keyClicks(field, text)
    desk.qtbot.keyClick(field, Qt.Key.Key_Return)


def test_renaming_keeps_every_row_and_refuses_a_taken_name(desk, editor):
    retype(desk, editor.fields[0], "<b>R&D</b>")
    assert editor.isVisible()
    assert desk.project.row(3).label == "<b>R&D</b>"
    retype(desk, editor.fields[1], "NEGATIVE")
    assert "already a label Negative" in editor.problem.text()
    assert (editor.fields[1].text(), desk.project.row(1).label) == ("Neutral", "neutral")


def test_a_bundled_label_renamed_back_is_itself_again(desk, editor):
    retype(desk, editor.fields[2], "complaint")
    retype(desk, editor.fields[2], "Negative")
    assert desk.project.labels == ["positive", "neutral", "negative"]


def test_merging_asks_first_and_can_be_undone(desk, editor):
    desk.click(editor.merges[1])
    menu = desk.showing(QMenu)
    menu.actions()[1].trigger()
    assert len(desk.project.labels) == 3
    desk.click("Merge", desk.showing(QMessageBox))
    assert (desk.project.labels, desk.project.row(1).analyst) == (["positive", "negative"], "negative")
    assert not editor.merges[0].isEnabled()
    desk.project.undo()
    assert desk.project.row(1).analyst == "neutral"


def test_labels_are_added_up_to_nine_and_only_unused_ones_removed(desk, editor):
    for name in "abcdef":
        retype(desk, editor.new_name, name)
    assert len(desk.project.labels) == 9
    assert not editor.add.isEnabled()
    assert [remove.isEnabled() for remove in editor.removals] == [False] * 3 + [True] * 6
    desk.click(editor.removals[3])
    editor.new_name.setText("typed, with no Enter")
    desk.click(editor.finish)
    assert desk.project.labels[3:] == [*"bcdef", "typed, with no Enter"]
