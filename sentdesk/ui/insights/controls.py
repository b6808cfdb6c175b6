"""The bar of choices above the charts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QWidget

from sentdesk.insights import wording
from sentdesk.insights.analysis import Analysis, Choices
from sentdesk.project import Project
from sentdesk.ui.i18n import label_name, render, tr
from sentdesk.ui.insights.chart import say
from sentdesk.ui.widgets import row, text_label
from sentdesk.ui.wording import column_name

_PERIODS_OFFERED = 120


class Chooser(QComboBox):
    def __init__(self, name: str, letters: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._options: Sequence[tuple[str, Any]] = ()

    def offer(self, options: Sequence[tuple[str, Any]], chosen: object) -> None:
        if options != self._options:  # refilling would disturb a list that is open
            self._options = options
            self.clear()
            self.addItems([say(text) for text, _ in options])
            self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 30, 480))
        self.setCurrentIndex(next((at for at, (_, value) in enumerate(options) if value == chosen), 0))

    def value(self) -> Any:
        return self._options[self.currentIndex()][1]

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the page, and must not change a choice in passing


class Controls(QWidget):
    chosen = Signal()

    def __init__(self, project: Project) -> None:
        super().__init__()
        self._project = project
        self.choices = Choices.of(project)
        self.focus, self.group = Chooser(tr("Focus"), 9), Chooser(tr("Group by"), 10)
        self.date, self.grain = Chooser(tr("Date"), 10), Chooser(tr("Length of a period"), 4)
        self.period = Chooser(tr("Period to judge"), 8)  # it stands on the card of "What changed"
        self.focus.activated.connect(lambda: self.choose(focus=self.focus.value()))
        self.group.activated.connect(lambda: self.choose(group_column=self.group.value()))
        self.date.activated.connect(self._choose_date_column)
        self.grain.activated.connect(lambda: self.choose(grain=self.grain.value(), period=None))
        self.period.activated.connect(lambda: self.choose(period=self.period.value()))
        layout = row(spacing=6)
        for chooser in (self.focus, self.group, self.date):
            layout.addSpacing(8 * (chooser is not self.focus))
            layout.addWidget(text_label(chooser.accessibleName(), "muted"))
            layout.addWidget(chooser)
        layout.addWidget(self.grain)
        self.setLayout(layout)

    def choose(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        self.choices.keep(self._project)
        self.chosen.emit()

    def _choose_date_column(self) -> None:
        # What was true of one column's dates says nothing of another's.
        if self.date.value() != self.choices.date_column:
            self.choose(date_column=self.date.value(), date_order=None, grain=None, period=None)

    def present(self, analysis: Analysis) -> None:
        project, labels, trend = self._project, analysis.rows.labels, analysis.trend
        others = [index for index in range(len(project.columns)) if index not in project.roles.text]
        columns = [(tr("None"), None), *((column_name(project, index), index) for index in others)]
        self.focus.offer([(label_name(label), label) for label in labels], labels[analysis.focus] if labels else None)
        self.group.offer(columns, self.choices.group_column)
        self.date.offer(columns, self.choices.date_column)
        self.grain.offer([(render(name), grain) for grain, name in wording.GRAIN_NAMES.items()], trend and trend.grain)
        self.grain.setEnabled(trend is not None and not trend.month_only)
        periods = [str(trend.periods.names[period]) for period in trend.periods.occupied()[:0:-1]] if trend else []
        offered = [(tr("Latest"), None), *((period, period) for period in periods[:_PERIODS_OFFERED])]
        self.period.offer(offered, self.choices.period)
        self.period.setEnabled(bool(periods))
