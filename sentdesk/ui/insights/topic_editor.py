"""A dialog for the analyst's topics and their keywords."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QListWidget, QPlainTextEdit, QWidget

from sentdesk.insights.keywords import Topic, check_topics, split_keywords, starting_topics
from sentdesk.messages import UserError
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.insights.chart import say
from sentdesk.ui.widgets import STRETCH, button, column, row, text_label


class TopicEditor(QDialog):
    def __init__(self, parent: QWidget, topics: list[Topic]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Edit topics"))
        self.topics = list(topics)
        self.list, self.name, self.keywords = QListWidget(), QLineEdit(), QPlainTextEdit()
        self.problem = text_label(role="warning", wrap=True)
        self.list.setAccessibleName(tr("Topics"))
        self.name.setAccessibleName(tr("Name"))
        self.name.setMaxLength(60)
        self.keywords.setAccessibleName(tr("Keywords"))
        self.keywords.setTabChangesFocus(True)
        self.add_button = button(tr("Add"), self._add, icon="plus")
        self.remove_button = button(tr("Remove"), self._remove, icon="delete")
        self.restore_button = button(tr("Restore the starting topics"), self._restore, "link")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        hint = tr(
            "Separate keywords with commas or new lines. 届く also finds 届きません, and deliver* finds delivered. "
            "-ゴミ箱 keeps that word from counting as 箱."
        )
        left = column(self.list, row(self.add_button, self.remove_button))
        right = column(
            *(text_label(tr("Name"), "section"), self.name, text_label(tr("Keywords"), "section"), self.keywords),
            text_label(hint, "small", wrap=True),
            spacing=6,
        )
        halves = row(left, right, spacing=16)
        halves.setStretch(1, 1)
        self.list.setMaximumWidth(220)
        self.setLayout(column(halves, self.problem, row(self.restore_button, STRETCH, buttons), margin=16))
        self.resize(720, 440)
        self.list.currentRowChanged.connect(self._show_topic)
        self.name.textEdited.connect(self._rename)
        self.keywords.textChanged.connect(self._take_keywords)
        self._list_topics(0)

    def accept(self) -> None:
        try:
            check_topics(self.topics)
        except UserError as error:
            self.problem.setText(render(error))
        else:
            super().accept()

    def _list_topics(self, current: int) -> None:
        self.list.clear()
        self.list.addItems([say(topic.title) for topic in self.topics])
        self.list.setCurrentRow(min(current, len(self.topics) - 1))
        self._show_topic()

    def _show_topic(self) -> None:
        at = self.list.currentRow()
        topic = self.topics[at] if 0 <= at < len(self.topics) else None
        for widget in (self.name, self.keywords, self.remove_button):
            widget.setEnabled(topic is not None)
        self.name.setText(say(topic.title) if topic else "")
        self.keywords.blockSignals(True)
        self.keywords.setPlainText(", ".join(topic.keywords) if topic else "")
        self.keywords.blockSignals(False)

    def _rename(self, name: str) -> None:
        at = self.list.currentRow()
        self.topics[at] = self.topics[at]._replace(name=name.strip())
        self.list.item(at).setText(name)

    def _take_keywords(self) -> None:
        at = self.list.currentRow()
        self.topics[at] = self.topics[at]._replace(keywords=split_keywords(self.keywords.toPlainText()))

    def _add(self) -> None:
        self.topics.append(Topic(tr("New topic"), ()))
        self._list_topics(len(self.topics) - 1)
        self.name.setFocus()
        self.name.selectAll()

    def _remove(self) -> None:
        at = self.list.currentRow()
        del self.topics[at]
        self._list_topics(at)

    def _restore(self) -> None:
        """The analyst's own topics stay."""
        starting = starting_topics()
        names = {topic.name for topic in starting}
        self.topics = starting + [topic for topic in self.topics if topic.name not in names]
        self._list_topics(0)
