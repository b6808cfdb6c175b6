import multiprocessing
import subprocess
import sys
import threading
from collections import Counter

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QTimer, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLabel,
    QLineEdit,
    QTextEdit,
    QWidget,
)

from sentdesk.colours import label_hex
from sentdesk.jobs.progress import Progress
from sentdesk.messages import Message
from sentdesk.project import Project
from sentdesk.ui import self_test, settings, theme
from sentdesk.ui.errors import log_path
from sentdesk.ui.files.preview import PreviewDialog
from sentdesk.ui.help import KeysDialog, actions_of
from sentdesk.ui.window import MainWindow

MANY_ROWS = [
    ["cup", "3", f"注文番号{number}の品です。" + "使いやすくて満足しています。" * 6, "1"] for number in range(9000)
]


def test_open_classify_correct_retrain_export_and_reopen(empty_desk, tmp_path):
    """With the real models. Each step checks its own outcome."""
    done = list(self_test.steps(empty_desk, tmp_path))
    assert done[-1] == "reopened the project"
    assert not log_path().exists()


def test_the_self_test_fails_with_a_status_even_with_no_console(qapp, monkeypatch, home):
    monkeypatch.setattr(self_test, "steps", lambda driver, folder: self_test._expect(False, "it works"))
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert self_test.run() == 1
    assert [path.name for path in home.iterdir()] == ["logs"]


def test_the_start_page_opens_the_sample_and_lists_it_afterwards(empty_desk):
    desk = empty_desk
    desk.click(desk.window.start.sample)
    desk.wait(lambda: desk.window.workspace, "the sample")
    desk.activate()
    desk.press("2", "Ctrl+W")
    (recent,) = desk.window.start.recents
    assert recent.accessibleDescription().endswith("1 checked")
    desk.click(recent)
    assert desk.labels_given() == {1: "neutral"}


@pytest.mark.filterwarnings("ignore:Function. 'QDragEnterEvent")  # its successor is not in Qt 6.8
def test_a_dropped_file_is_copied_and_previewed(empty_desk, tmp_path):
    (tmp_path / "dropped.csv").write_text("id,text\n1,とても良い商品でした。\n", encoding="utf-8")
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(tmp_path / "dropped.csv")])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(9, 9), Qt.CopyAction | Qt.MoveAction, dragged, Qt.LeftButton, Qt.ShiftModifier)
        QApplication.sendEvent(empty_desk.window, event)
        assert event.dropAction() == Qt.CopyAction
    empty_desk.dialog(PreviewDialog).reject()


@pytest.mark.parametrize(
    ("name", "content"), [("missing.csv", None), ("empty.csv", b""), ("photo.csv", bytes(range(256)))]
)
def test_a_bad_file_gets_one_line_and_leaves_the_project_open(desk, tmp_path, name, content):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    desk.window.open_paths([tmp_path / name])
    complaint = desk.complaint()
    assert name in complaint
    assert "\n" not in complaint
    assert len(desk.ids) == 8


def test_labelling_goes_on_while_classifying_which_can_be_cancelled_and_resumed(empty_desk):
    desk = empty_desk.open(MANY_ROWS, settle=False)
    status = desk.window.status
    desk.press("3", "End", "2")
    desk.click(next(iter(status.lines.values())).cancel)
    desk.finish_jobs()
    assert desk.project.counts().unclassified
    desk.click(status.resume)
    desk.finish_jobs()
    assert not desk.project.counts().unclassified
    assert not status.resume.isVisible()
    assert desk.labels_given() == {1: "negative", 9000: "neutral"}
    assert status.model.text().endswith("on CPU")


def test_closing_during_a_job_leaves_no_process_or_thread(own_desk):
    processes, threads = set(multiprocessing.active_children()), set(threading.enumerate())
    desk = own_desk.open(MANY_ROWS, settle=False)
    desk.wait(lambda: set(multiprocessing.active_children()) - processes, "a worker")
    desk.press("2")
    path = desk.project.path
    desk.window.close()
    assert set(multiprocessing.active_children()) <= processes
    assert set(threading.enumerate()) <= threads
    with Project.open(path) as project:
        assert project.row(1).analyst == "neutral"


@pytest.mark.parametrize("where", ["job", "slot"])
def test_an_unexpected_error_gets_a_plain_dialog_and_a_log_without_text(desk, where):
    text = desk.project.row(1).text

    def fail():
        try:
            {}[text]
        except KeyError as error:
            raise ValueError(text) from error

    desk.session.call(fail) if where == "job" else QTimer.singleShot(0, fail)
    complaint, log = desk.complaint(), log_path().read_text(encoding="utf-8")
    assert complaint.startswith("Something went wrong")
    assert "ValueError" not in complaint
    assert all(part in log for part in ("KeyError", "ValueError", "in fail"))
    assert text[:4] not in log + complaint


def test_f1_lists_every_shortcut_and_none_is_used_twice(desk):
    in_menus = {action for menu in desk.window.menus for action in actions_of(menu)}
    on_widgets = {action for widget in desk.window.findChildren(QWidget) for action in widget.actions()}
    assert {action for action in on_widgets if action.isVisible() and action.shortcuts()} <= in_menus
    keys = Counter(key.toString() for action in in_menus for key in action.shortcuts())
    assert max(keys.values()) == 1
    desk.press("F1")
    listed = {label.text() for label in desk.dialog(KeysDialog).findChildren(QLabel)}
    assert {"1", "Enter", "Del", "Ctrl+Z", "Ctrl+R", "Confirm the model's label"} <= listed


def test_everything_that_can_be_worked_has_an_accessible_name(desk):
    kinds = (QAbstractButton, QAbstractItemView, QLineEdit, QTextEdit)
    worked = [
        widget for widget in desk.window.findChildren(QWidget) if isinstance(widget, kinds) and widget.isVisible()
    ]
    nameless = [
        widget
        for widget in worked
        if not (widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()))
        and not isinstance(widget.parent(), QLineEdit)  # the search box's own picture
    ]
    assert len(worked) > 15
    assert nameless == []


def test_changing_language_keeps_the_project_and_the_place(desk):
    desk.press("2")
    desk.choose("Settings", "Language / 言語", "日本語")
    desk.settle()
    assert desk.review.views.entries[0].text() == "すべての行"
    assert (desk.labels_given(), desk.current) == ({1: "neutral"}, 2)
    assert desk.window.minimumSizeHint().width() <= 1366


def test_the_device_setting_restarts_the_workers_but_not_under_a_job(desk, monkeypatch):
    asked, lent = [], desk.window.workers
    monkeypatch.setattr("sentdesk.ui.window.Workers", lambda device: asked.append(device) or lent)
    task = desk.session.run(Progress(Message("Working")) for _ in iter(int, 1))
    with pytest.raises(AssertionError, match="Device"):
        desk.choose("Settings", "Device", "CPU")
    task.cancel()
    desk.finish_jobs()
    desk.choose("Settings", "Device", "NVIDIA GPU (CUDA)")
    assert (asked, settings.chosen_device(), len(desk.ids)) == (["cuda"], "cuda", 8)


def test_theme_and_text_size_apply_at_once(desk):
    height = desk.table.rowHeight(0)
    desk.choose("Settings", "Theme", "Dark")
    assert desk.table.viewport().grab().toImage().pixelColor(5, 2 * height + 2) == QColor(theme.DARK.surface)
    desk.press("Ctrl+=", "Ctrl+=")
    assert desk.table.rowHeight(0) > height
    desk.press("Ctrl+0")
    assert desk.table.rowHeight(0) == height


def test_the_layout_fits_a_small_screen_and_is_remembered(desk):
    for key in ("F3", "F4", "F2"):
        desk.press(key)
    smallest = desk.window.minimumSizeHint()
    assert smallest.width() <= 1100
    assert smallest.height() <= 600
    desk.review.setSizes([300, 1000])
    sizes = desk.review.sizes()
    desk.reopen()
    assert desk.review.sizes() == sizes
    desk.window.close_project()
    desk.window.resize(700, 500)
    desk.window.close()
    again = MainWindow()
    assert (again.width(), again.height()) == (700, 500)
    again.close()
    again.deleteLater()


@pytest.mark.parametrize("shades", [theme.LIGHT, theme.DARK])
def test_label_colours_differ_and_can_be_read(shades):
    def luminance(colour):
        linear = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in QColor(colour).getRgbF()
        )
        return 0.05 + sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=False))

    labels = ["positive", "neutral", "negative", *"abcdef"]
    inks = {label_hex(label, labels, shades is theme.DARK) for label in labels}
    assert len(inks) == 9
    for ink in (*inks, shades.muted, shades.accent, shades.warning):
        dimmer, brighter = sorted(map(luminance, (ink, shades.surface)))
        assert brighter / dimmer >= 4.5, ink


def test_the_windows_process_loads_no_heavy_library():
    code = (
        "import sys, sentdesk.ui.app, sentdesk.ui.workspace; print(*{'torch', 'fugashi', 'pandas'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"
