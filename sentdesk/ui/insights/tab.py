"""The Insights tab: it follows the session, counts off the window's thread, and saves the report."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from sentdesk.insights import wording
from sentdesk.insights.analysis import Analyser, Analysis
from sentdesk.insights.breakdown import Ints
from sentdesk.insights.kept import set_topics, topics_of
from sentdesk.insights.words import Word
from sentdesk.jobs.insights import read_texts
from sentdesk.jobs.progress import Job, Progress
from sentdesk.jobs.report import write_report
from sentdesk.project import Query
from sentdesk.ui.files.choosing import choose_target
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.insights.board import Board
from sentdesk.ui.insights.chart import say
from sentdesk.ui.insights.controls import Controls
from sentdesk.ui.insights.topic_editor import TopicEditor
from sentdesk.ui.insights.voice import window_voice
from sentdesk.ui.runner import Task
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import STRETCH, action, button, column, frame, row, scrolling, text_label

_MILLISECONDS_WHILE_CLASSIFYING = 1500


class InsightsTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._analyser = Analyser(session.project)
        self.analysis: Analysis | None = None
        self.words: list[list[Word]] | None = None
        self._query, self._title = session.query, session.filter_title()
        self._opened: Ints | None = None
        self._outdated = True
        self._counting: Task | None = None
        self._reading: Task | None = None
        self._reporting: Task | None = None
        self._reading_held = False  # by Cancel or an error, until the analyst asks again
        self._report_waiting: Callable[[], None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._count)
        self._build()
        session.query_changed.connect(self._follow_filter)
        for signal in (
            session.labels_changed,
            session.predictions_changed,
            session.model_changed,
            session.rows_changed,
        ):
            signal.connect(self._outdate_gently)
        session.classifying_changed.connect(self._outdate)

    def _build(self) -> None:
        self.controls, self.board = Controls(self._session.project), Board()
        self.report_button = button(tr("Save report…"), self._offer_formats, icon="export")
        self.formats = QMenu(self)
        for kind, suffix in ((tr("Excel workbook"), ".xlsx"), (tr("Web page"), ".html")):
            self.formats.addAction(action(self, f"{kind} ({suffix})", partial(self._ask_where, kind, suffix)))
        self.topics_button = button(tr("Edit topics…"), self._edit_topics, "link")
        self.narrow_button = button(tr("Analyse only the rows opened"), self._narrow, "link")
        self.all_button = button(tr("Use all rows"), self._widen, "link")
        self.scope, self.empty = text_label(role="muted"), text_label(role="muted", wrap=True)
        self.scope.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty.setText(tr("Counting…"))
        self.board.changes.tools.insertWidget(0, self.controls.period)
        self.board.topics.tools.insertWidget(0, self.topics_button)
        for widget in (self.board, self.narrow_button, self.all_button):
            widget.hide()
        self.report_button.setEnabled(False)
        bar = row(self.controls, STRETCH, self.report_button)
        bar.setContentsMargins(16, 8, 16, 8)
        scope = row(self.scope, self.narrow_button, self.all_button)
        scope.setStretch(0, 1)
        page = column(scope, self.board, self.empty, spacing=10, margin=16)
        page.setContentsMargins(16, 10, 16, 16)
        page.setStretch(1, 1)
        page.setStretch(2, 1)
        self.area = scrolling(page)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(frame(bar, "bar"), self.area, spacing=0))
        self.controls.chosen.connect(self._outdate)
        self.board.opened.connect(self._open_rows)
        self.board.copied.connect(lambda: self._session.notify(tr("The chart was copied as a picture.")))
        self.board.order_chosen.connect(lambda order: self.controls.choose(date_order=order, period=None))
        self.board.reading_wanted.connect(self._resume_reading)

    @property
    def busy(self) -> bool:
        return self._outdated or any((self._counting, self._reading, self._reporting))

    def showEvent(self, event: QShowEvent) -> None:
        self._count()

    def _open_rows(self, ids: Ints, title: str) -> None:
        self._opened = ids
        self._session.show_rows(ids, title)

    def _follow_filter(self) -> None:
        """Rows opened from a chart do not narrow the charts unasked: the analyst comes back to click the next bar."""
        query = self._session.query
        ours = query.only_ids is not None and query.only_ids is self._opened and not (query.search or query.filters)
        self.narrow_button.setVisible(ours)
        if not ours:
            self._query, self._title = query, self._session.filter_title()
            self._outdate()

    def _narrow(self) -> None:
        self._opened = None
        self._follow_filter()

    def _widen(self) -> None:
        self._session.set_query(Query())

    def _outdate(self) -> None:
        self._outdated = True
        self._timer.start(0)

    def _outdate_gently(self) -> None:
        self._outdated = True
        if not self._timer.isActive():
            self._timer.start(_MILLISECONDS_WHILE_CLASSIFYING * self._session.classifying)

    def _count(self) -> None:
        if not self._outdated or self._counting or not self.isVisible() or self._session.closed:
            return
        self._outdated = False
        project, analyser, choices = self._session.project, self._analyser, self.controls.choices
        query = replace(self._query, sort=None)

        def counted(analysis: Analysis) -> None:
            # The words take longer, and the rest does not wait for them.
            self._present(analysis, self.words if self._same_labels(analysis) else None)
            self._counting = self._session.call(
                lambda: analyser.words(analysis.rows), lambda words: worded(analysis, words), on_end=ended
            )

        def worded(analysis: Analysis, words: list[list[Word]] | None) -> None:
            self._present(analysis, words)
            if words is None or analysis.topics is None:
                self._read()

        def ended() -> None:
            if self._counting and not self._counting.running:
                self._counting = None
                if self._outdated:
                    self._outdate_gently()

        self._counting = self._session.call(
            lambda: analyser.analyse(project.query(query), choices), counted, on_end=ended
        )

    def _same_labels(self, analysis: Analysis) -> bool:
        return self.analysis is not None and self.analysis.rows.labels == analysis.rows.labels

    def _present(self, analysis: Analysis, words: list[list[Word]] | None) -> None:
        self.analysis, self.words = analysis, words
        session, any_rows = self._session, len(analysis.rows.ids) > 0
        parts = [say(self._title), render(wording.labelled_rows(analysis))]
        parts.append(tr("{count:,} checked", count=len(analysis.checked)))
        self.scope.setText(" · ".join(parts))
        self.all_button.setVisible(len(analysis.rows.ids) + len(analysis.unlabelled) < session.project.row_count)
        self.controls.present(analysis)
        self.report_button.setEnabled(any_rows and not session.classifying)
        waiting = tr("The charts appear as the rows are classified.")
        self.empty.setText(waiting if session.classifying else tr("No row in this filter has a label."))
        self.empty.setVisible(not any_rows)
        self.board.setVisible(any_rows)
        if any_rows:
            self.board.present(analysis, words, reading=not self._reading_held)

    def _resume_reading(self) -> None:
        self._reading_held = False
        self._outdate()

    def _read(self) -> None:
        session = self._session
        if self._reading or self._reporting or self._reading_held or session.classifying or not self.board.isVisible():
            return
        finished: list[None] = []

        def ended() -> None:
            self._reading, self._reading_held = None, not finished
            waiting, self._report_waiting = self._report_waiting, None
            if waiting and not self._reading_held:
                waiting()
            self._outdate()

        # The topics come first, and are shown as soon as the job goes on to the words.
        stages: set[str] = set()

        def advanced(progress: Progress) -> None:
            if progress.stage.template not in stages:
                stages.add(progress.stage.template)
                self._outdate()

        job = read_texts(session.project, session.workers)
        self._reading = session.run(job, finished.append, on_progress=advanced, on_end=ended)

    def _edit_topics(self) -> None:
        editor = TopicEditor(self, topics_of(self._session.project))

        def save() -> None:
            set_topics(self._session.project, editor.topics)
            self._resume_reading()

        editor.accepted.connect(save)
        editor.open()

    def _offer_formats(self) -> None:
        corner = self.report_button.rect().bottomRight() - QPoint(self.formats.sizeHint().width(), -4)
        self.formats.popup(self.report_button.mapToGlobal(corner))

    def _ask_where(self, kind: str, suffix: str) -> None:
        stem = tr("{name} report", name=self._session.project.name)
        choose_target(self, tr("Save report"), stem, kind, suffix, self.save_report)

    def save_report(self, target: Path) -> None:
        session, query, title, choices = self._session, self._query, self._title, self.controls.choices
        voice = window_voice()

        def job() -> Job[object]:
            ids = session.project.query(query)
            return (yield from write_report(session.project, session.workers, target, choices, ids, title, voice))

        def saved(_: object) -> None:
            url = QUrl.fromLocalFile(target)
            session.notify(tr("Saved {name}.", name=target.name), tr("Open"), lambda: QDesktopServices.openUrl(url))

        def ended() -> None:
            self._reading_held |= self._reporting is not None and self._reporting.cancelled
            self._reporting = None
            self._outdate()

        def start() -> None:
            self._reporting = session.run(job(), saved, on_end=ended)

        if self._reading:
            self._report_waiting = start
            session.notify(tr("The report will be saved once the texts have been read."))
        else:
            start()
