import numpy as np
import openpyxl
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QHelpEvent
from PySide6.QtWidgets import QFileDialog, QLabel, QPushButton, QToolTip

from sentdesk.insights.analysis import Choices
from sentdesk.insights.kept import topics_of
from sentdesk.project import Filter, Query, View
from sentdesk.ui import i18n
from sentdesk.ui.insights.tab import InsightsTab
from sentdesk.ui.insights.topic_editor import TopicEditor
from sentdesk.ui.runner import JobRunner
from sentdesk.ui.session import Session
from tests.insights.shop import SENTIMENT, project_of, shop_frame

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", "OpenType support missing")


class Desk:
    def __init__(self, qtbot, project, workers):
        self.qtbot, self.project, self.errors = qtbot, project, []
        self.session = Session(project, workers, JobRunner())
        self.session.runner.failed.connect(self.errors.append)
        self.tab = InsightsTab(self.session)
        self.board = self.tab.board
        qtbot.addWidget(self.tab)
        self.tab.resize(1300, 700)
        self.tab.show()

    def settle(self):
        self.qtbot.waitUntil(lambda: not self.tab.busy, timeout=60_000)
        assert not self.errors
        self.qtbot.wait(10)  # for the layouts
        self.tab.area.widget().grab()  # marks are laid down as the charts paint
        return self.tab.analysis

    def click(self, card, title):
        """Clicks the topmost mark of that title, and returns the rows that the table then has."""
        mark = [mark for mark in card.chart.marks if mark.title == title][-1]
        self.qtbot.mouseClick(card.chart, Qt.MouseButton.LeftButton, pos=mark.area.center().toPoint())
        assert self.session.list_title() == title
        return self.session.ids.tolist()

    def choose(self, chooser, text):
        chooser.setCurrentIndex(chooser.findText(text))
        chooser.activated.emit(chooser.currentIndex())
        return self.settle()

    def press(self, within, text):
        (found,) = [one for one in within.findChildren(QPushButton) if one.text() == text and one.isVisible()]
        found.click()

    def says(self, within):
        return "\n".join(label.text() for label in within.findChildren(QLabel) if label.isVisible())


@pytest.fixture
def frame():
    return shop_frame()


@pytest.fixture
def open_desk(qtbot, tmp_path, workers):
    desks = []

    def opened(frame, **options):
        desks.append(Desk(qtbot, project_of(tmp_path, frame, **options), workers))
        return desks[-1]

    yield opened
    for desk in desks:
        desk.session.close()
        desk.project.close()


@pytest.fixture
def desk(open_desk, frame):
    opened = open_desk(frame)
    opened.settle()
    return opened


def test_every_bar_cell_and_word_opens_the_rows_that_pandas_finds(desk, frame):
    board, month = desk.board, frame["day"].dt.strftime("%Y-%m")

    def check(card, title, rows):
        assert desk.click(card, title) == frame.index[rows].tolist()

    for code, label in enumerate(map(i18n.label_name, SENTIMENT)):
        labelled = frame["code"] == code
        check(board.shares, label, labelled)
        for product in frame["product"].unique():
            check(board.groups, f"product: {product} · {label}", labelled & (frame["product"] == product))
        for period in month.unique():
            check(board.trend, f"Month: {period} · {label}", labelled & (month == period))
        for stars in frame["stars"][labelled].unique():
            check(board.stars, f"stars: ★ {stars} · {label}", labelled & (frame["stars"] == stars))
        for word in desk.tab.words[code][:8]:
            check(board.words, f"{word.text} · {label}", labelled & frame["text"].str.contains(word.text))
    bad, kettles = frame["code"] == 2, frame["product"] == "ケトル"
    check(board.groups, "product: ケトル", kettles)
    check(board.topics, "Topic: Delivery · Negative", bad & frame["text"].str.contains("届き"))
    check(board.changes, "ケトル · Negative · Latest", bad & kettles & (month == "2026-06"))
    check(board.changes, "ケトル · Negative · Earlier", bad & kettles & (month < "2026-06"))


def test_a_chart_can_be_worked_by_keyboard(desk, frame, qtbot):
    chart = desk.board.shares.chart
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Left, Qt.Key.Key_Return):
        qtbot.keyClick(chart, key)
    assert desk.session.ids.tolist() == frame.index[frame["code"] == 2].tolist()
    assert f"{(frame['code'] == 2).sum()} of 1,200 rows" in chart.accessibleDescription()


def test_it_follows_the_filter_and_corrections_but_not_its_own_clicks(desk, frame):
    umbrellas = frame.index[frame["product"] == "傘"]
    desk.session.set_query(Query(filters=(Filter(0, frozenset({"傘"})),)))
    assert desk.settle().rows.ids.tolist() == umbrellas.tolist()
    assert "product: 傘" in desk.tab.scope.text()

    opened = desk.click(desk.board.shares, "Neutral")
    desk.project.set_labels(opened[:3], "negative")
    desk.session.labels_edited()
    assert desk.settle().overall.counts[0, 1] == len(opened) - 3
    assert desk.tab.analysis.rows.ids.tolist() == umbrellas.tolist()

    desk.tab.narrow_button.click()
    assert desk.settle().rows.ids.tolist() == opened
    desk.tab.all_button.click()
    assert len(desk.settle().rows.ids) == len(frame)


def test_an_empty_filter_says_so(desk):
    desk.session.show_view(View.CHECKED)
    desk.settle()
    assert "No row in this filter has a label." in desk.says(desk.tab)
    assert not desk.board.isVisible()
    assert not desk.tab.report_button.isEnabled()


def test_choices_change_the_charts_and_are_kept(desk):
    controls = desk.tab.controls
    assert desk.choose(controls.period, "2026-04").changes.window.latest == [3]
    assert "Negative: no rise beyond chance." in desk.says(desk.board.changes)
    assert desk.choose(controls.grain, "Week").trend.periods.names[0] == "2025-12-29"
    assert desk.choose(controls.focus, "Positive").focus == 0
    assert desk.choose(controls.group, "stars").groups.column == "stars"
    assert Choices.of(desk.project) == Choices(2, 1, "week", None, "positive")
    desk.choose(controls.date, "None")
    assert not desk.board.trend.isVisible()


def test_a_long_trend_scrolls_back_to_its_first_day(desk):
    desk.choose(desk.tab.controls.grain, "Day")
    chart = desk.board.trend.chart
    assert chart.group_name(chart.groups()[-1]) == "2026-06-30"
    chart.scroller.setValue(chart.scroller.minimum())
    assert chart.group_name(chart.groups()[0]) == "2026-01-01"


def test_ambiguous_dates_wait_for_the_analyst(open_desk):
    desk = open_desk(shop_frame(4).assign(date=["03/04/2026", "03/05/2026", "soon", "2026-01-01"]))
    desk.settle()
    assert "2 rows where day and month cannot be told apart, such as 03/04/2026" in desk.says(desk.board.trend)
    desk.press(desk.board.trend, "day/month/year")
    periods = desk.settle().trend.periods
    assert [periods.names[period] for period in periods.occupied()] == ["2026-01", "2026-04", "2026-05"]
    desk.press(desk.board.trend, "Show rows")
    assert desk.session.ids.tolist() == [3]


def test_more_groups_can_be_shown(open_desk):
    desk = open_desk(shop_frame(100).assign(product=[f"<b>{number % 25}</b>" for number in range(100)]))
    desk.settle()
    assert "Showing 10 of 25." in desk.says(desk.board.groups)
    desk.press(desk.board.groups, "Show more")
    assert len(desk.board.groups.chart.groups()) == 25


def test_a_tooltip_shows_markup_as_text(open_desk):
    desk = open_desk(shop_frame(20).assign(product=["<b>x</b>", "y"] * 10))
    desk.settle()
    chart = desk.board.groups.chart
    point = next(mark for mark in chart.marks if mark.title == "product: <b>x</b>").area.center().toPoint()
    QGuiApplication.sendEvent(chart, QHelpEvent(QEvent.Type.ToolTip, point, chart.mapToGlobal(point)))
    assert "&lt;b&gt;x&lt;/b&gt;\n10 rows" in QToolTip.text()
    QToolTip.hideText()


def test_a_cancelled_reading_stays_stopped_until_it_is_asked_for(open_desk, frame):
    desk = open_desk(frame)
    runner = desk.session.runner
    stop = runner.changed.connect(lambda: [task.cancel() for task in runner.tasks if not task.quiet])
    desk.settle()
    assert desk.tab.words is None
    runner.disconnect(stop)
    desk.press(desk.board.words, "Read them now")
    desk.settle()
    assert all(desk.tab.words)


def test_topics_can_be_edited(desk, frame, qtbot):
    desk.tab.topics_button.click()
    editor = desk.tab.findChild(TopicEditor)
    editor.remove_button.click()
    editor.add_button.click()
    qtbot.keyClicks(editor.name, "Colour")
    editor.accept()
    assert editor.problem.text() == "Colour has no keyword. Give it one, or remove it."
    editor.keywords.setPlainText("白、黒")
    editor.accept()
    desk.settle()
    assert [topic.name for topic in topics_of(desk.project)] == "Packaging Price Quality Service Size Colour".split()
    assert desk.click(desk.board.topics, "Topic: Colour") == frame.index[frame["text"].str.contains("白")].tolist()

    desk.tab.topics_button.click()
    editor = desk.tab.findChildren(TopicEditor)[-1]
    editor.restore_button.click()
    assert [editor.topics[at].name for at in (0, -1)] == ["Delivery", "Colour"]


def test_every_chart_copies_as_a_picture(desk):
    for card in desk.board.cards:
        card.copy_action.trigger()
        image = QGuiApplication.clipboard().image()
        pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
        assert image.width() == 2 * card.width()
        blue, _, red, _ = pixels[2 * card.chart.y() :].astype(int).T
        assert (red - blue > 60).any()  # the orange of the negative label
    QGuiApplication.clipboard().clear()


def test_the_report_has_the_windows_filter_and_language(desk, frame, tmp_path):
    desk.session.show_view(View.LABEL, "neutral")
    desk.settle()
    i18n.set_language("ja")
    try:
        desk.tab.formats.actions()[0].trigger()
        dialog = desk.tab.findChild(QFileDialog)
        dialog.findChild(object, "fileNameEdit").setText(str(tmp_path / "june"))
        dialog.accept()
        desk.settle()
    finally:
        i18n.set_language("en")
    facts = {row[0]: row[1] for row in openpyxl.load_workbook(tmp_path / "june.xlsx")["概要"].values}
    assert facts["行数"] == f"{(frame['code'] == 1).sum()} 行"
    assert facts["フィルター"] == "Neutral"


def test_own_labels_show_up_as_they_are_named_and_used(open_desk):
    desk = open_desk(shop_frame(30).assign(code=0), labels=["praise"], model=False)
    assert desk.settle().overall.counts.tolist() == [[30]]
    desk.project.add_label("{bug}")
    desk.project.set_labels([1, 2], "{bug}")
    desk.session.model_switched()
    desk.settle()
    assert desk.click(desk.board.shares, "{bug}") == [1, 2]
