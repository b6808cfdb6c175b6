"""The real window on small projects, worked with real key presses and clicks."""

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox

from sentdesk.cells import Roles
from sentdesk.jobs.classify import use_model
from sentdesk.project import Project
from sentdesk.ui import i18n
from sentdesk.ui.app import main_window
from sentdesk.ui.driving import Driver, pause
from sentdesk.ui.preferences import remember
from sentdesk.ui.review.model import TEXT
from sentdesk.ui.widgets import menu_words

COLUMNS = ["product", "stars", "text", "price"]
ROWS = [
    ["kettle", "5", "とても美味しくて最高でした。大満足です。", "1,200"],
    ["towel", "1", "最悪です。すぐに壊れて、二度と買いません。", "300"],
    ["kettle", "1", "配送が早くて最高です。とても気に入りました。", "95"],
    ["towel", "3", "", "4000"],
    ["shoes", "2", "最悪です。すぐに壊れて、二度と買いません。", "80"],
    ["shoes", "4", "😀ｶﾞﾗｽの箱でした。\r\n品質は問題ないです。", "007"],
    ["<b>mug</b>", "3", "This review is in <b>English</b>, and the model cannot read it.", "=1+1"],
    ["kettle", "3", "デザインが素晴らしくて最高ですが、音がうるさくて最悪です。", ""],
]


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.qt_log_ignore("This plugin does not support"))  # the offscreen platform


class Desk(Driver):
    """What an analyst's hands do."""

    def __init__(self, window, folder):
        super().__init__(window, patience=60)
        self._folder = folder

    session = property(lambda self: self.workspace.session)
    project = property(lambda self: self.session.project)
    review = property(lambda self: self.workspace.review)
    table = property(lambda self: self.review.table)
    detail = property(lambda self: self.review.detail)
    ids = property(lambda self: self.table.rows.ids.tolist())
    current = property(lambda self: self.table.current_row().id)
    notice = property(lambda self: self.window.toast.words.text() if self.window.toast.isVisible() else "")

    def open(self, rows=ROWS, model="ja-sentiment", labels=(), settle=True):
        path = self._folder / f"{len(list(self._folder.glob('*.sentdesk')))}.sentdesk"
        project = Project.create(path, COLUMNS, Roles(text=(2,), stars=1))
        project.append_rows(rows)
        if model:
            use_model(project, model)
        if labels:
            project.offer_labels(labels)
        self.window.open_project(project)
        self.activate()
        if settle:
            self.settle()
        return self

    def reopen(self):
        path = self.project.path
        self.window.close_project()
        self.window.open_paths([path])
        self.activate()
        self.settle()

    def activate(self):
        pause(1)
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow, "the focus")

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(QApplication.focusWidget(), key)

    def type(self, text):
        """As an input method commits it."""
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(QApplication.focusWidget(), event)

    def click(self, widget, point=None):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point or widget.rect().center())

    def click_row(self, position, modifier=Qt.NoModifier):
        point = self.table.visualRect(self.table.rows.index(position, TEXT)).center()
        QTest.mouseClick(self.table.viewport(), Qt.MouseButton.LeftButton, modifier, point)

    def click_view(self, view, label=None):
        views = self.review.views
        self.click(views.viewport(), views.visualItemRect(views.entry(view, label)).center())

    def choose(self, *path, within=None):
        """Follow a path of entries through the menu bar, or through a menu that has popped up."""
        holder = within or self.window.menuBar()
        for name in path:
            entry = next(one for one in holder.actions() if menu_words(one.text()) == name)
            assert entry.isEnabled(), name
            holder = next((menu for menu in self.window.findChildren(QMenu) if menu.menuAction() is entry), None)
            if holder:
                holder.aboutToShow.emit()
        if within:
            within.close()
        entry.trigger()

    def complaint(self):
        """Wait for a message box, close it, and return its words."""
        box = self.dialog(QMessageBox)
        text = box.text()
        box.close()
        return text

    def labels_given(self):
        return {row.id: row.analyst for row in self.project.rows(self.project.all_ids()) if row.analyst}


class _Lent:
    """The tests' warm workers, which closing a window must not stop."""

    def __init__(self, workers):
        self._workers = workers

    def __getattr__(self, name):
        return getattr(self._workers, name)

    def close(self):
        pass


@pytest.fixture
def own_desk(qapp, tmp_path):
    """A window with worker processes of its own."""
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    remember("language", "en")
    with main_window() as window:
        window.resize(1366, 728)
        yield Desk(window, tmp_path)
    i18n.set_language("en")


@pytest.fixture
def empty_desk(request, workers, monkeypatch):
    monkeypatch.setattr("sentdesk.ui.window.Workers", lambda device: _Lent(workers))
    return request.getfixturevalue("own_desk")


@pytest.fixture
def desk(empty_desk):
    return empty_desk.open()
