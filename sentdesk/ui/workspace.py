"""What the window holds while a project is open: the top bar and the three tabs."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QStackedWidget, QTabBar, QToolButton, QWidget

from sentdesk.ui import theme
from sentdesk.ui.files import FileActions
from sentdesk.ui.i18n import counted, tr
from sentdesk.ui.models.actions import ModelActions
from sentdesk.ui.models.names import version_title
from sentdesk.ui.review.menus import ReviewMenus
from sentdesk.ui.review.tab import ReviewTab, SearchBox
from sentdesk.ui.session import Session
from sentdesk.ui.status import StatusBar
from sentdesk.ui.widgets import STRETCH, action, button, column, frame, menu_words, named, row

REVIEW, INSIGHTS, MODELS = range(3)


class Workspace(QWidget):
    def __init__(self, session: Session, files: FileActions, status: StatusBar) -> None:
        super().__init__()
        self.session, self._status = session, status
        self.models = ModelActions(session, self)
        self.search = SearchBox(session)
        self.review = ReviewTab(session, self.models.side_panel())
        self.commands = ReviewMenus(session, self.review, self.search)
        self.pages: dict[int, QWidget] = {REVIEW: self.review}
        self._stack = QStackedWidget()
        self._stack.addWidget(self.review)

        self.tabs = named(QTabBar(expanding=False, usesScrollButtons=False), tr("Pages"))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tab_actions = []
        for place, name in enumerate((tr("Review"), tr("Insights"), tr("Models"))):
            self.tabs.addTab(name)
            self.tab_actions.append(action(self, name, partial(self.show_tab, place), f"F{place + 2}"))
        self.tabs.currentChanged.connect(self.show_tab)
        self.retrain = button("", self.models.retrain.trigger, "primary", "retrain")
        self.retrain.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.search.setMinimumWidth(120)
        self.search.setMaximumWidth(420)
        tools = row(_tool(files.open, "open"), _tool(files.add_file, "add"), _tool(files.export, "export"), spacing=2)
        bar = row(self.tabs, self.search, STRETCH, tools, self.retrain, spacing=14)
        bar.setStretch(1, 6)
        bar.setAlignment(self.tabs, Qt.AlignmentFlag.AlignBottom)
        bar.setContentsMargins(8, 0, 12, 0)
        self.setLayout(column(frame(bar, "bar"), self._stack, spacing=0))
        self.setFocusProxy(self.review)

        self.models.tab_wanted.connect(partial(self.show_tab, MODELS))
        self.models.retrain.changed.connect(self._show_retrain)
        self.review.detail.labels_wanted.connect(self.models.edit_labels.trigger)
        session.review_wanted.connect(self._show_review)
        for signal in (session.changed, session.classifying_changed):
            signal.connect(self.show_state)
        self.show_state()

    def show_tab(self, place: int) -> None:
        if place not in self.pages:
            self.pages[place] = self._build(place)
            self._stack.addWidget(self.pages[place])
        self.tabs.setCurrentIndex(place)
        self._stack.setCurrentWidget(self.pages[place])
        if not self.tabs.hasFocus():
            self.pages[place].setFocus()

    def _build(self, place: int) -> QWidget:
        """Imported and built on first use, to keep the start quick."""
        if place == INSIGHTS:
            from sentdesk.ui.insights.tab import InsightsTab

            return InsightsTab(self.session)
        from sentdesk.ui.models.tab import ModelsTab

        return ModelsTab(self.session)

    def _show_review(self) -> None:
        self.show_tab(REVIEW)
        self.review.setFocus()

    def show_state(self) -> None:
        session, status = self.session, self._status
        counts, version = session.project.counts(), session.project.active_version
        self.review.views.show_counts(counts)
        self._show_retrain()
        model, device = version_title(version) if version else tr("No model yet"), session.workers.device_name
        status.model.setText(tr("{model} on {device}", model=model, device=device) if version and device else model)
        status.saved.setText(tr("All changes saved"))
        left = counts.unclassified if version and not session.classifying else 0
        status.resume.setText(counted("Classify the last row", "Classify the other {count:,} rows", left))
        status.resume.setVisible(left > 0)

    def _show_retrain(self) -> None:
        retrain, count = self.models.retrain, self.session.project.new_label_count()
        name = menu_words(retrain.text())
        with_count = counted("{name} · {count} new label", "{name} · {count:,} new labels", count, name=name)
        self.retrain.setText(with_count if count and retrain.isEnabled() else name)
        self.retrain.setEnabled(retrain.isEnabled())
        self.retrain.setToolTip(retrain.toolTip())


def _tool(command: QAction, icon: str) -> QToolButton:
    tool = QToolButton()
    tool.setText(menu_words(command.text()).rstrip("…"))
    tool.setIcon(theme.icon(icon))
    tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    tool.setToolTip(f"{tool.text()} ({command.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
    tool.setEnabled(command.isEnabled())
    command.enabledChanged.connect(tool.setEnabled)
    tool.clicked.connect(command.trigger)
    return tool
