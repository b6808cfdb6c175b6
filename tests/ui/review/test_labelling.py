from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from sentdesk.project import View


def test_one_key_a_row(desk):
    desk.press("3", "Return", "2")
    assert desk.labels_given() == {1: "negative", 2: "negative", 3: "neutral"}
    assert desk.current == 4
    assert desk.review.views.entry(View.CHECKED).count == "3"
    assert desk.workspace.retrain.text() == "Retrain · 3 new labels"
    desk.press("Up", "Del")
    assert desk.labels_given() == {1: "negative", 2: "negative"}
    assert desk.current == 3
    assert not any(button.given for button in desk.detail.labels.buttons)


def test_the_keypad_and_a_japanese_input_method(desk):
    assert not desk.table.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    QTest.keyClick(desk.table, Qt.Key.Key_2, Qt.KeyboardModifier.KeypadModifier)
    QTest.sendKeyEvent(QTest.KeyAction.Click, desk.table, Qt.Key(ord("３")), "３", Qt.NoModifier)
    desk.press("Enter")
    assert desk.labels_given() == {1: "neutral", 2: "negative", 3: "positive"}
    assert not desk.table.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def test_a_digit_with_no_label_and_a_held_key_do_nothing(desk):
    desk.press("7")
    QApplication.sendEvent(desk.table, QKeyEvent(QKeyEvent.KeyPress, Qt.Key.Key_1, Qt.NoModifier, "1", autorep=True))
    assert (desk.labels_given(), desk.current) == ({}, 1)


def test_the_buttons_label_too(desk):
    desk.click(desk.detail.labels.buttons[1])
    assert (desk.labels_given(), desk.current) == ({1: "neutral"}, 2)


def test_a_relabelled_row_stays_in_its_view_until_the_list_is_updated(desk):
    desk.click_view(View.LABEL, "negative")
    before = desk.ids
    desk.press("1")
    assert desk.ids == before
    assert desk.current == before[1]
    assert desk.review.bar.update_list.isVisible()
    desk.press("F5")
    assert (desk.ids, desk.current) == (before[1:], before[1])


def test_a_selection_is_one_undo_step(desk):
    desk.press("1")
    desk.click_row(0)
    desk.click_row(2, Qt.KeyboardModifier.ShiftModifier)
    desk.press("2")
    assert desk.labels_given() == dict.fromkeys((1, 2, 3), "neutral")
    assert desk.notice == "Labelled 3 rows as Neutral. 1 had another label of yours."
    desk.click(desk.window.toast.offer)
    assert desk.labels_given() == {1: "positive"}


def test_labelling_the_list_asks_and_keeps_the_analysts_labels(desk):
    desk.press("1")
    desk.choose("Label", "Label every row in this list", "Neutral…")
    box = desk.window.findChild(QMessageBox)
    assert "6 rows" in box.text()
    assert desk.labels_given() == {1: "positive"}
    next(button for button in box.buttons() if button.text() == "Label them").click()
    assert desk.labels_given() == {1: "positive"} | dict.fromkeys((2, 3, 5, 6, 7, 8), "neutral")
    desk.activate()
    desk.press("Ctrl+Z")
    assert desk.labels_given() == {1: "positive"}


def test_a_label_is_offered_to_rows_with_the_same_text(desk):
    desk.press("Down", "2")
    assert desk.notice == "1 other row has the same text."
    assert desk.labels_given() == {2: "neutral"}
    desk.press("S")
    assert desk.labels_given() == {2: "neutral", 5: "neutral"}


def test_undo_and_redo_outlast_a_restart_and_show_their_row(desk):
    desk.press("1", "2", "3", "Ctrl+Z")
    desk.reopen()
    assert desk.current == 3
    desk.press("Ctrl+Y")
    assert desk.labels_given() == {1: "positive", 2: "neutral", 3: "negative"}
    desk.press("Ctrl+Z", "Ctrl+Z")
    assert (desk.labels_given(), desk.current) == ({1: "positive"}, 2)


def test_digits_typed_in_a_note_are_not_labels(desk):
    desk.press("N", "1", "2", "Return")
    assert (desk.project.note(1), desk.labels_given()) == ("12", {})
    assert desk.table.hasFocus()


def test_a_half_typed_note_stays_with_its_row(desk):
    desk.press("N")
    desk.type("返品")
    desk.click_row(1)
    assert desk.detail.note.text() == ""
    desk.press("N")
    desk.type("交換")
    desk.reopen()
    assert desk.project.notes() == {1: "返品", 2: "交換"}


def test_next_unchecked_row(desk):
    desk.press("Down", "1", "1", "Home", "U")
    assert desk.current == 4


def test_nine_own_labels_without_a_model(empty_desk):
    labels = [f"topic & {number}" for number in range(1, 10)]
    desk = empty_desk.open(model=None, labels=labels)
    desk.press("9", "Return", "4")
    assert desk.labels_given() == {1: labels[8], 3: labels[3]}
    assert desk.window.status.model.text() == "No model yet"
    assert desk.window.minimumSizeHint().height() <= 700


def test_a_project_with_no_labels_offers_to_name_them(empty_desk):
    desk = empty_desk.open(model=None)
    desk.press("1", "Return")
    assert desk.labels_given() == {}
    assert desk.detail.name_labels.isVisible()
