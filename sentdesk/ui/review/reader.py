"""The selected row's whole text, large, with its highlights and each sentence's label."""

from bisect import bisect_right
from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import (
    QFontMetrics,
    QGuiApplication,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QTextBlockFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit, QToolTip

from sentdesk.models.results import Explanation, Sentence
from sentdesk.text.sentences import clauses
from sentdesk.ui import theme
from sentdesk.ui.i18n import label_name, tr
from sentdesk.ui.review import badges
from sentdesk.ui.review.highlights import Layer, Run, code_points, covering, describe, look, runs
from sentdesk.ui.widgets import plain_tooltip

_SCALE = 1.2
_MOST_LISTED = 4  # sentences that get a line each; more run on, with a small mark before each
_MOST_SENTENCES = 100
_NO_BREAK = "\u2060"
_ROOM_FOR_A_MARK = "\u00a0" * 5
# One character for one, so that offsets hold: Qt would fold CRLF, and start a paragraph at a line feed.
_AS_SHOWN = dict.fromkeys(range(32), " ") | {ord("\t"): "\t", ord("\n"): "\u2028", 0x2029: "\u2028"}


class Reader(QTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "page")
        self.setAccessibleName(tr("Text of the selected row"))
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.text = ""
        self.explanation: Explanation | None = None
        self._labels: Sequence[str] = ()
        self._runs: list[Run] = []
        self._positions: list[int] = []  # where each run starts in Qt's document
        self._sentence_starts: dict[int, int] = {}  # from the text's offsets to the document's
        self._listed = False

    def show_text(
        self, text: str, explanation: Explanation | None, layers: Collection[Layer], labels: Sequence[str], search: str
    ) -> None:
        scrolled = self.verticalScrollBar().value() if text == self.text else 0
        self.text, self.explanation, self._labels = text, explanation, labels
        # The text is split before its explanation comes, so that it does not move when it does.
        spans = clauses(text) if Layer.SENTENCES in layers else []
        spans = spans if 1 < len(spans) <= _MOST_SENTENCES else []
        self._listed = 0 < len(spans) <= _MOST_LISTED
        starts = {start for start, _ in spans}
        paragraph = QTextBlockFormat()
        paragraph.setLeftMargin(self._margin() + 10 if self._listed else 0)
        paragraph.setBottomMargin(2)
        points = theme.font(_SCALE).pointSizeF()

        self._runs, self._positions, self._sentence_starts = [], [], {}
        self.clear()
        cursor = QTextCursor(self.document())

        def write(run: Run) -> None:
            style = look(run)
            style.setFontPointSize(points)
            self._runs.append(run)
            self._positions.append(cursor.position())
            cursor.insertText(run.shown.translate(_AS_SHOWN), style)

        cursor.beginEditBlock()
        cursor.setBlockFormat(paragraph)
        for run in runs(text, explanation, layers, search, [edge for span in spans for edge in span]):
            if run.start in starts and not run.is_sign:
                if self._listed and self._runs:
                    cursor.insertBlock(paragraph)
                self._sentence_starts[run.start] = cursor.position()
                if not self._listed:
                    write(Run(run.start, run.start, _ROOM_FOR_A_MARK))
            if run.is_sign:
                write(run._replace(shown=_NO_BREAK + run.shown))
            elif not spans or any(start <= run.start < end for start, end in spans):
                write(run)
            elif not self._listed:
                write(run._replace(shown=" "))  # blank lines would push a long review out of sight
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.verticalScrollBar().setValue(scrolled)

    def selected_text(self) -> str:
        """The selection as it is in the original, without the signs."""
        cursor = self.textCursor()
        return self.text[self._offset(cursor.selectionStart()) : self._offset(cursor.selectionEnd())]

    def phrase_at(self, point: QPoint) -> str:
        """The selection, or else the dictionary phrase or word under `point`."""
        if self.textCursor().hasSelection():
            return self.selected_text().strip()
        position = self._position_at(point)
        if position is None:
            return ""
        words = self.explanation.words if self.explanation else []
        if span := self._run_at(position).match or covering(words, self._offset(position)):
            return self.text[span.start : span.end]
        cursor = self.cursorForPosition(point)
        cursor.select(QTextCursor.SelectionType.WordUnderCursor)
        return cursor.selectedText()

    def tooltip_at(self, point: QPoint) -> str:
        for area, sentence in self.sentence_badges():
            if area.contains(point):
                label, share = label_name(sentence.label), sentence.confidence
                return tr("This part, read alone: {label}, {share:.0%} sure", label=label, share=share)
        position = self._position_at(point)
        return "" if position is None else describe(self._run_at(position), self.text)

    def sentence_badges(self) -> list[tuple[QRect, Sentence]]:
        sentences = self.explanation.sentences if self.explanation else []
        by_start = {sentence.start: sentence for sentence in sentences if sentence.label}
        places = self._sentence_starts.items()
        return [(self._badge_area(position), by_start[start]) for start, position in places if start in by_start]

    def read_on(self) -> None:
        """The next screenful of a long text, and after the last its start again."""
        bar = self.verticalScrollBar()
        step = max(bar.pageStep() - self.cursorRect().height(), 1)
        bar.setValue(0 if bar.value() == bar.maximum() else bar.value() + step)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Not by createMimeDataFromSelection: a QMimeData made in Python and left on the clipboard crashes the exit.
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy_text()
        else:
            super().keyPressEvent(event)

    def copy_text(self) -> None:
        QGuiApplication.clipboard().setText(self.selected_text() or self.text)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), plain_tooltip(self.tooltip_at(event.pos())), self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setFont(theme.font(0.85))
            for area, sentence in self.sentence_badges():
                (badges.draw_label if self._listed else badges.draw_mark)(painter, area, sentence.label, self._labels)

    def _margin(self) -> int:
        metrics = QFontMetrics(theme.font(0.85))
        widest = max((metrics.horizontalAdvance(label_name(label)) for label in self._labels), default=0)
        return min(widest, 9 * metrics.height()) + metrics.height() + 20

    def _badge_area(self, position: int) -> QRect:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        start = self.cursorRect(cursor)
        if self._listed:
            return QRect(2, start.top(), self._margin(), start.height())
        cursor.setPosition(position + len(_ROOM_FOR_A_MARK))
        return QRect(start.left(), start.top(), self.cursorRect(cursor).left() - start.left(), start.height())

    def _position_at(self, point: QPoint) -> int | None:
        scrolled = point + QPoint(0, self.verticalScrollBar().value())
        position = self.document().documentLayout().hitTest(scrolled, Qt.HitTestAccuracy.ExactHit)
        return position if position >= 0 and self._runs else None

    def _run_at(self, position: int) -> Run:
        return self._runs[bisect_right(self._positions, position) - 1]

    def _offset(self, position: int) -> int:
        if not self._runs:
            return 0
        place = bisect_right(self._positions, position) - 1
        run = self._runs[place]
        return min(run.start + code_points(run.shown, position - self._positions[place]), run.end)
