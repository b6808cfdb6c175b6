import csv
import io

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QPushButton

from sentdesk.project import Query, Sort, View
from sentdesk.ui.review.filters import FilterDialog


def click_header(desk, column):
    header, section = desk.table.horizontalHeader(), desk.table.rows.columns.index(column)
    desk.click(header.viewport(), QPoint(header.sectionViewportPosition(section) + 15, 10))
    desk.finish_jobs()


def test_the_model_passes_qts_tester_through_every_change(desk, qtmodeltester):
    qtmodeltester.check(desk.table.rows, force_py=True)
    desk.press("1")
    desk.project.add_columns(["shop"])
    desk.project.append_rows([["cup", "5", "最高です。", "1", "web"]])
    desk.session.rows_replaced()
    desk.settle()
    assert desk.table.rows.index(8, desk.table.rows.columns.index(4)).data() == "web"
    desk.click_view(View.CHANGED)
    assert desk.table.rows.rowCount() == 0


def test_each_views_count_is_the_rows_that_it_opens(desk):
    desk.press("1")
    for entry in desk.review.views.entries:
        desk.click_view(entry.view, entry.label)
        assert str(len(desk.ids)) == entry.count, entry.text()
    for key, rows in (("Ctrl+4", [1]), ("Ctrl+6", [4])):
        desk.press(key)
        assert desk.ids == rows
    desk.press("Ctrl+3")
    assert 3 in desk.ids
    desk.press("Ctrl+2")
    sureness = desk.project.confidences(desk.ids).tolist()
    assert 7 in desk.ids
    assert sureness == pytest.approx(sorted(sureness), abs=1e-4)


@pytest.mark.parametrize(("typed", "rows"), [("配送", [3]), ("ガラス", [6]), ("ＥＮＧＬＩＳＨ", [7]), ("%", [])])
def test_search_as_you_type(desk, typed, rows):
    desk.press("Ctrl+F")
    desk.type(typed)
    desk.wait(lambda: desk.ids == rows, "the search")
    desk.press("Esc")
    assert len(desk.ids) == 8
    assert desk.table.hasFocus()


def test_enter_in_the_search_box_confirms_nothing(desk):
    desk.press("Ctrl+F", "1", "Return")
    assert desk.labels_given() == {}
    assert desk.table.hasFocus()


def test_only_the_latest_search_is_shown(desk):
    for words in ("最悪", "配送", "ガラス"):
        desk.session.set_query(Query(search=words))
    desk.finish_jobs()
    assert desk.ids == [6]
    desk.session.set_query(Query(search="最悪"))
    desk.session.set_query(Query(View.NO_TEXT))
    desk.finish_jobs()
    assert desk.ids == [4]


def test_a_header_click_sorts_up_then_down_then_not(desk):
    for expected in ([2, 3, 5, 4, 7, 8, 6, 1], [1, 6, 4, 7, 8, 5, 2, 3], list(range(1, 9))):
        click_header(desk, 1)
        assert desk.ids == expected
    desk.choose("View", "Sort and filter by", "Confidence", "Sort ascending")
    assert desk.session.query.sort == Sort("confidence")


def test_filtering_by_values_then_by_a_range(desk):
    desk.choose("View", "Sort and filter by", "product", "Filter…")
    dialog = desk.dialog(FilterDialog)
    desk.finish_jobs()
    dialog.values.findItems("kettle", Qt.MatchFlag.MatchStartsWith)[0].setCheckState(Qt.CheckState.Checked)
    dialog.accept()
    desk.finish_jobs()
    assert desk.ids == [1, 3, 8]

    desk.table.horizontalHeader().customContextMenuRequested.emit(QPoint(desk.table.columnViewportPosition(6) + 5, 5))
    desk.choose("Filter…", within=QApplication.activePopupWidget())
    dialog = desk.dialog(FilterDialog)
    dialog.low.setText("cheap")
    dialog.accept()
    assert "Type a number" in dialog.problem.text()
    dialog.low.setText("１００")
    dialog.accept()
    desk.finish_jobs()
    assert desk.ids == [1]
    assert desk.session.filter_title() == "All rows · product: kettle · price: ≥ 100"

    chips = [chip for chip in desk.review.bar.findChildren(QPushButton) if chip.isVisible() and "kettle" in chip.text()]
    desk.click(chips[0])
    desk.finish_jobs()
    assert desk.ids == [1, 2, 4]


def test_a_label_narrows_a_view(desk):
    desk.press("3", "1", "Ctrl+4")
    desk.choose("View", "Only the label", "Positive")
    assert desk.ids == [2]
    desk.press("Ctrl+Shift+F")
    assert desk.ids == [1, 2]


def test_more_like_this(desk):
    desk.press("Down", "M")
    desk.finish_jobs()
    assert desk.ids[:2] == [2, 5]
    assert desk.review.bar.title.text() == "Most like row 2"
    desk.click(desk.review.bar.back)
    assert desk.ids == list(range(1, 9))


def test_copy_gives_cells_and_no_formula(desk):
    desk.press("Ctrl+A", "Ctrl+C")
    desk.finish_jobs()
    rows = list(csv.reader(io.StringIO(QApplication.clipboard().text()), delimiter="\t"))
    assert [len(row) for row in rows] == [7] * 8
    assert rows[0][:2] == ["1", "Positive"]
    assert rows[5][3] == "😀ｶﾞﾗｽの箱でした。\n品質は問題ないです。"
    assert rows[6][-1] == "'=1+1"


def test_copying_too_many_rows_is_refused(desk, monkeypatch):
    monkeypatch.setattr("sentdesk.ui.review.copying.MOST_COPIED", 7)
    desk.press("Ctrl+A", "Ctrl+C")
    assert "Use Export" in desk.complaint()


def test_rows_that_arrive_keep_the_selection(desk):
    desk.click_row(1)
    desk.click_row(2, Qt.KeyboardModifier.ControlModifier)
    desk.project.append_rows([["cup", "5", "最高です。大満足。", "1"]])
    desk.session.rows_replaced()
    desk.settle()
    assert desk.table.selected_ids().tolist() == [2, 3]
    assert desk.table.rows.row_at(8).label == "positive"


def test_the_view_the_row_and_the_columns_come_back(desk):
    desk.click_view(View.LABEL, "negative")
    desk.press("Down")
    desk.table.setColumnWidth(5, 222)
    desk.choose("View", "Columns", "price")
    desk.choose("View", "Row height", "2 lines")
    ids, current, height = desk.ids, desk.current, desk.table.rowHeight(0)
    desk.reopen()
    assert (desk.ids, desk.current, desk.table.rowHeight(0)) == (ids, current, height)
    assert (desk.table.columnWidth(5), desk.table.isColumnHidden(6)) == (222, True)
