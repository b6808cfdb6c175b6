"""The File menu, in the real window."""

import csv
import json
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from sentdesk.jobs.importing import STEP, import_rows, start_import
from sentdesk.project import backups, library
from sentdesk.tables import guess_table
from sentdesk.ui.files.disagreements import DisagreementsDialog
from sentdesk.ui.files.export import ExportDialog
from sentdesk.ui.files.mapping import MappingDialog
from sentdesk.ui.files.preview import PreviewDialog
from tests.project.test_file import spoil

FILES = Path(__file__).parents[2] / "files"
EXPECTED = {
    name: facts for name, facts in json.loads((FILES / "expected.json").read_bytes()).items() if "/" not in name
}


def preview(desk, *paths):
    if paths:
        desk.window.open_paths(paths)
    dialog = desk.dialog(PreviewDialog)
    desk.finish_jobs()
    return dialog


def enter(desk, dialog):
    QTest.keyClick(dialog.focusWidget() or dialog, Qt.Key.Key_Return)
    desk.finish_jobs()


def pick(box, text):
    box.setCurrentIndex(box.findText(text))
    box.activated.emit(box.currentIndex())


def agree(desk):
    box = desk.dialog(QMessageBox)
    next(one for one in box.buttons() if box.buttonRole(one) == QMessageBox.ButtonRole.AcceptRole).click()
    desk.finish_jobs()


def written(path, text, encoding="utf-8"):
    path.write_text(text, encoding=encoding)
    return path


def test_each_sample_file_opens_with_enter(empty_desk):
    for name, facts in EXPECTED.items():
        enter(empty_desk, preview(empty_desk, FILES / name))
        project = empty_desk.project
        assert (project.sources[0].name, project.row_count) == (name, facts["rows"])
        assert [project.columns[at] for at in project.roles.text] == (facts["text_columns"] or ["column_1"])
        if "labels" in facts:
            assert [row.label or "" for row in project.rows(project.all_ids())] == facts["labels"], name
        assert len(empty_desk.labels_given()) == (5 if name == "typed_labels.csv" else 0)


def test_the_preview_counts_and_remembers_choices(empty_desk, tmp_path):
    rows = "memo,comment\n甲です,良かったです。\n乙です,\n丙です,良かったです。\n"
    dialog = preview(empty_desk, written(tmp_path / "a.csv", rows))
    assert dialog.counts.text() == "3 rows · 1 without text · 1 repeated"
    dialog.roles.text.item(1).setCheckState(Qt.CheckState.Unchecked)
    assert not dialog.ok.isEnabled()
    dialog.roles.text.item(0).setCheckState(Qt.CheckState.Checked)
    enter(empty_desk, dialog)
    assert empty_desk.project.texts([1]) == ["甲です"]
    assert preview(empty_desk, written(tmp_path / "b.csv", rows + "丁です,最悪です。\n")).plan.table.roles.text == (0,)


def test_sheet_header_and_encoding_can_be_changed(empty_desk):
    dialog = preview(empty_desk, FILES / "survey.xlsx")
    dialog.reading.header.setValue(0)
    assert preview(empty_desk).counts.text().startswith("8 rows")
    pick(dialog.reading.sheet, "表紙")
    assert preview(empty_desk).counts.text().startswith("1 row ")
    dialog.reject()
    dialog = preview(empty_desk, FILES / "eucjp.csv")
    pick(dialog.reading.encoding, "UTF-8")
    assert "is not utf-8" in preview(empty_desk).problem.text() and not dialog.ok.isEnabled()
    pick(dialog.reading.encoding, "EUC-JP")
    enter(empty_desk, preview(empty_desk))
    assert empty_desk.project.columns == ["id", "口コミ"]


def test_ambiguous_labels_are_asked_about(empty_desk, tmp_path):
    enter(
        empty_desk,
        preview(empty_desk, written(tmp_path / "a.csv", "text,label\n最高です。,1\n最悪です。,0\n普通です。,ポジ\n")),
    )
    asking = empty_desk.dialog(MappingDialog)
    assert (asking.choices["ポジ"].currentData(), asking.ok.isEnabled()) == ("positive", False)
    pick(asking.choices["1"], "Positive")
    pick(asking.choices["0"], "No label")
    enter(empty_desk, asking)
    assert empty_desk.labels_given() == {1: "positive", 3: "positive"}


def test_a_column_of_other_labels_is_a_label_set(empty_desk, tmp_path):
    rows = "text,label\n遅いです。,配送\n高いです。,価格\n届きません。,配送 \n"
    enter(empty_desk, preview(empty_desk, written(tmp_path / "a.csv", rows)))
    assert (empty_desk.project.labels, empty_desk.project.active_version) == (["配送", "価格"], None)
    assert empty_desk.labels_given() == {1: "配送", 2: "価格", 3: "配送"}


def test_several_files_at_once_then_the_same_file_again(empty_desk):
    enter(empty_desk, preview(empty_desk, FILES / "shop_cp932.csv", FILES / "shop_next_week_cp932.csv"))
    assert "2 new, 1 with changed text, 2 already here" in empty_desk.notice
    assert (len(empty_desk.ids), empty_desk.project.counts().unclassified) == (8, 0)
    empty_desk.project.set_labels([1], "neutral")
    empty_desk.window.close_project()
    empty_desk.window.open_paths([FILES / "shop_cp932.csv"])
    empty_desk.finish_jobs()
    assert (empty_desk.labels_given(), len(library.recent_projects())) == ({1: "neutral"}, 1)


def test_pasted_rows_are_added_to_the_open_project(desk):
    QApplication.clipboard().setText('mug\t5\t"軽くて\n使いやすいです。"\t10\r\nmug\t1\t割れていました。\t10\r\n')
    desk.choose("File", "Paste rows")
    preview(desk).add_instead.click()
    desk.finish_jobs()
    enter(desk, preview(desk))
    assert desk.project.cells([9]) == [["mug", "5", "軽くて\n使いやすいです。", "10"]]
    assert (len(desk.ids), list(library.pasted_folder().iterdir())) == (10, [])


def test_export_relabel_add_and_settle(desk, tmp_path):
    desk.project.set_labels([1, 2, 3], "positive")
    desk.session.show_rows([3, 1, 2, 5], "some")
    desk.choose("File", "Export…")
    options = desk.dialog(ExportDialog)
    options.filtered.click()
    options.csv.click()
    options.accept()
    desk.choose_file(tmp_path / "out.csv")
    desk.finish_jobs()
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert [row[:4] for row in rows] == desk.project.cells([1, 2, 3, 5])
    with (tmp_path / "back.csv").open("w", encoding="cp932", newline="") as file:
        csv.writer(file).writerows([header, rows[0], *([*row[:4], "中立", *row[5:]] for row in rows[1:])])

    desk.choose("File", "Add file…")
    desk.choose_file(tmp_path / "back.csv")
    enter(desk, preview(desk))
    settling = desk.dialog(DisagreementsDialog)
    assert settling.heading.text() == "2 disagreements to settle"
    assert "agreed on 1" in settling.summary.text() and "kappa is 0.00" in settling.summary.text()
    settling.activateWindow()
    desk.wait(settling.isActiveWindow, "the focus")
    desk.press("2", "1")
    assert desk.labels_given() == {1: "positive", 2: "neutral", 3: "positive", 5: "neutral"}
    assert not settling.take.isEnabled()


def test_an_interrupted_import_goes_on_when_opened(empty_desk, tmp_path):
    table = guess_table(written(tmp_path / "a.csv", "id,text\n" + "1,good\n" * (3 * STEP)))
    with start_import(table) as project:
        job = import_rows(project, table)
        next(job)
        job.close()
    empty_desk.window.open_paths([project.path])
    empty_desk.finish_jobs()
    assert len(empty_desk.ids) == 3 * STEP


def test_save_a_copy_and_delete(desk, tmp_path):
    path = desk.project.path
    desk.project.set_labels([1], "neutral")
    desk.window.files.copy.trigger()
    desk.choose_file(tmp_path / "copy.sentdesk")
    desk.finish_jobs()
    desk.choose("File", "Delete project…")
    agree(desk)
    assert (path.exists(), desk.window.session, library.recent_projects()) == (False, None, [])
    desk.window.open_paths([tmp_path / "copy.sentdesk"])
    assert desk.labels_given() == {1: "neutral"}


def test_a_backup_is_made_and_offered(desk):
    path = desk.project.path
    desk.project.set_labels([1], "neutral")
    desk.window.files.guard.run()
    desk.finish_jobs()
    assert len(backups.backups(path)) == 1
    desk.window.close_project()
    spoil(path, "edits")
    desk.window.open_paths([path])
    agree(desk)
    assert desk.labels_given() == {1: "neutral"}


@pytest.mark.parametrize(("name", "words"), [("none.csv", "no file"), ("none.sentdesk", "no project")])
def test_a_missing_file_gets_one_line(empty_desk, tmp_path, name, words):
    empty_desk.window.open_paths([tmp_path / name])
    assert words in empty_desk.complaint()
