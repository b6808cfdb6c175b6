"""The list of a project's model versions, newest first. One click switches any of them on."""

from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QMargins, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPushButton, QSizePolicy, QWidget

from sentdesk.project import Version
from sentdesk.ui import theme
from sentdesk.ui.i18n import language, tr
from sentdesk.ui.models import names
from sentdesk.ui.models.actions import ModelActions
from sentdesk.ui.widgets import button, column, frame, row, text_label

_PADDING = QMargins(0, 3, 0, 3)  # that the style sheet gives an item


class VersionList(QListWidget):
    picked = Signal()

    def __init__(self, actions: ModelActions) -> None:
        super().__init__()
        self._actions = actions
        self._versions: list[Version] = []
        self._shown: object = None
        self.switches: dict[int, QPushButton] = {}
        self.setProperty("role", "page")
        self.setAccessibleName(tr("Versions"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(lambda _: self.picked.emit())
        theme.events.changed.connect(self._fit_items)

    @property
    def version(self) -> Version | None:
        return self._versions[self.currentRow()] if self.currentRow() >= 0 else None

    def fill(self, wanted: Version | None = None) -> None:
        """Selects `wanted`, or else keeps the selection, without a signal."""
        project, wanted = self._actions.session.project, wanted or self.version
        active, idle = project.active_version, self._actions.task is None
        self.blockSignals(True)
        if self._shown != (shown := (project.versions(), active, idle)):
            self.clear()
            self._shown, self._versions, self.switches = shown, project.versions()[::-1], {}
            for version in self._versions:
                item = QListWidgetItem(self)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, names.version_title(version))
                self.setItemWidget(item, self._entry(version, version == active, idle))
            self._fit_items()
        self.setCurrentRow(self._versions.index(wanted) if wanted in self._versions else -1)
        self.blockSignals(False)

    def _fit_items(self) -> None:
        for place in range(self.count()):
            entry = self.itemWidget(self.item(place))
            entry.ensurePolished()
            self.item(place).setSizeHint(entry.sizeHint().grownBy(_PADDING))

    def _entry(self, version: Version, active: bool, idle: bool) -> QWidget:
        when = QLocale(language()).toString(QDateTime.fromSecsSinceEpoch(int(version.created)), tr("d MMM yyyy, HH:mm"))
        lines = column(
            text_label(names.version_name(version), "heading"),
            text_label(names.origin(version) if names.is_trained_here(version) else names.model_name(version.name)),
            text_label(when, "small"),
            spacing=0,
        )
        words = frame(lines, "")
        words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        state: QWidget
        if active:
            state = text_label(f"✓ {tr('In use')}", "good")
        else:
            state = self.switches[version.id] = button(tr("Use"), partial(self._actions.switch_to, version))
            state.setEnabled(idle)
        layout = row(words, state, margin=6)
        layout.setStretch(0, 1)
        return frame(layout, "")
