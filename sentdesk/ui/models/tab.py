"""The Models tab: the versions at the left, and all that is known of the selected one at the right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton, QSizePolicy, QWidget

from sentdesk.insights.wording import Heading
from sentdesk.jobs.classify import version_folder
from sentdesk.jobs.comparison import Comparison
from sentdesk.jobs.retrain import comparison_of
from sentdesk.messages import Message
from sentdesk.models.card import Card as ModelCard
from sentdesk.models.card import read_card
from sentdesk.project import Version
from sentdesk.ui.i18n import label_name, render, tr
from sentdesk.ui.insights.card import Card
from sentdesk.ui.models import names, sharing
from sentdesk.ui.models.about import About
from sentdesk.ui.models.actions import ModelActions
from sentdesk.ui.models.charts import Bar, Curve, EstimateBars
from sentdesk.ui.models.live import Live
from sentdesk.ui.models.result import Breakdown, Result
from sentdesk.ui.models.standings import Measured, Standings
from sentdesk.ui.models.versions import VersionList
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import STRETCH, button, clear, column, frame, row, scrolling, text_label

_SPACING = 12
_TWO_ABREAST = 46  # lines of text: the width from which two cards stand side by side


class Slot(QWidget):
    """Holds a part that is built again only when what it shows has changed."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = column()
        self._shown: object = None
        self.setLayout(self._layout)
        self.hide()

    def hold(self, shown: object, build: Callable[[], QWidget] | None = None) -> None:
        if shown != self._shown:
            self._shown = shown
            clear(self._layout)
            if build:
                self._layout.addWidget(build())
            self.setVisible(build is not None)


class ModelsTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        actions = session.findChild(ModelActions)
        assert actions is not None
        self._session, self._actions = session, actions
        self._standings: Standings | None = None
        self._cards: dict[int, ModelCard | None] = {}  # None while it is being read
        self._active = session.project.active_version

        self.versions = VersionList(actions)
        commands = (actions.choose_model, actions.import_model, actions.edit_labels, actions.check_labels)
        self._side = frame(
            column(text_label(tr("Versions"), "section"), self.versions, *map(_command, commands), margin=12), ""
        )

        self.header, self.result, self.breakdown, self.spot, self.about = (Slot() for _ in range(5))
        self.curve = Card(Curve())
        self.curve.chart.opened.connect(session.show_rows)
        self.curve.copied.connect(lambda: session.notify(tr("The chart was copied as a picture.")))
        self._pair = row(self.spot, self.curve, spacing=_SPACING)
        for half in (self.spot, self.curve):
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        page = column(self.header, self.result, self._pair, self.breakdown, self.about, STRETCH, spacing=_SPACING)
        page.setContentsMargins(4, 12, 16, 16)
        self.page = scrolling(page)
        self.setLayout(row(self._side, self.page, spacing=0))
        self.setFocusProxy(self.versions)

        self.live = Live(self, session, actions.scorer.standings, self._take)
        self.versions.picked.connect(self._show_version)
        self.versions.fill(self._active)
        session.model_changed.connect(self._refresh)
        actions.changed.connect(self._job_changed)

    @property
    def busy(self) -> bool:
        return not self.live.settled or None in self._cards.values()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(int(14 * self.curve.chart.unit))
        wide = self.width() - self._side.width() >= _TWO_ABREAST * self.curve.chart.unit
        self._pair.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)

    def _job_changed(self) -> None:
        self.live.outdate()  # a version that was held back changes nothing else
        self._refresh()

    def _take(self, standings: Standings) -> None:
        self._standings = standings
        self._show_version()

    def _refresh(self) -> None:
        if not self.isVisible() or self._session.closed:
            return
        active, before = self._session.project.active_version, self._active
        self._active = active
        unseen = self._actions.take_unseen() if self._actions.task is None else None
        self.versions.fill(unseen.version if unseen else active if active != before else None)
        if unseen:
            self.page.verticalScrollBar().setValue(0)
        self._show_version()

    def _show_version(self) -> None:
        actions, project, version = self._actions, self._session.project, self.versions.version
        standings = self._standings if self._standings and self._standings.labels == project.labels else None
        state = (version, project.active_version, actions.task is None, actions.spot_check_step())
        comparison = self._comparison(version, standings) if version else None
        accepted = comparison is None or comparison.accepted
        header = partial(self._header, version, accepted) if version else self._invitation
        self.header.hold((state, project.labels, accepted), header)

        old = project.version(version.details["old"]) if version and version.details.get("old") else None
        self.result.hold(
            (state, comparison), partial(Result, actions, comparison, old, version) if version and comparison else None
        )
        self.breakdown.hold(
            (version, comparison),
            partial(Breakdown, comparison, old, version) if version and comparison and comparison.new else None,
        )

        measured = standings.measured if standings else Measured()
        figures = measured.spot and (measured.spot.rows, measured.accuracy, measured.spot.shares, measured.version)
        self.spot.hold((state, figures), partial(self._spot_check, measured) if version else None)
        self._show_curve(version, standings)

        card, labels = self._card(version), project.label_names(version) if version else []
        self.about.hold((card, labels), partial(About, card, labels) if card else None)

    def _comparison(self, version: Version, standings: Standings | None) -> Comparison | None:
        if (stored := comparison_of(version)) is None:
            return None
        stored = replace(stored, labels=self._session.project.label_names(version))  # some may have been renamed
        return standings.judge_again(version, stored) if standings else stored

    def _card(self, version: Version | None) -> ModelCard | None:
        if version is None:
            return None
        if version.id not in self._cards:
            self._cards[version.id] = None

            def read(card: ModelCard) -> None:
                self._cards[version.id] = card
                self._show_version()

            self._session.call(lambda: read_card(version_folder(self._session.project, version)), read)
        return self._cards[version.id]

    def _header(self, version: Version, accepted: bool) -> QWidget:
        session, held_back = self._session, not accepted
        in_use = version == session.project.active_version
        state = tr("In use") if in_use else tr("Held back, not in use") if held_back else tr("Not in use")
        title = text_label(names.version_title(version), "title", wrap=True)
        words = frame(
            column(title, text_label(f"{state} · {names.origin(version)}", "muted", wrap=True), spacing=0), ""
        )
        words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = row(words)
        layout.setStretch(0, 1)
        if not in_use:
            text, role = (tr("Use it anyway"), "") if held_back else (tr("Use this version"), "primary")
            use = button(text, partial(self._actions.switch_to, version), role)
            use.setEnabled(self._actions.task is None)
            layout.addWidget(use)
        if not version.bundled:
            keep = partial(sharing.save_for_other_projects, session, version)
            layout.addWidget(button(tr("Use in another project"), keep, icon="copy"))
        layout.addWidget(button(tr("Export…"), partial(sharing.export, self, session, version), icon="export"))
        return frame(layout, "")

    def _invitation(self) -> QWidget:
        actions, named = self._actions, len(self._session.project.labels) > 1
        first = _command(actions.retrain if named else actions.own_labels, "primary")
        words = text_label(names.invitation(named), wrap=True)
        buttons = row(first, _command(actions.choose_model), STRETCH)
        return frame(column(text_label(tr("No model yet"), "title"), words, buttons, spacing=12, margin=24))

    def _spot_check(self, measured: Measured) -> QWidget:
        (spot, active), step = measured, self._actions.spot_check_step()
        layout = column(text_label(tr("Spot check"), "heading"), spacing=4, margin=16)
        if spot:
            note = tr("Estimates for the whole file, from {count:,} random rows, with 95% intervals.", count=spot.rows)
            layout.addWidget(text_label(note, "small", wrap=True))
            if active:
                layout.addSpacing(4)
                layout.addWidget(text_label(tr("How often the model in use is right"), "section"))
                layout.addWidget(
                    EstimateBars([Bar(names.version_name(active), spot.accuracy)])
                    if spot.accuracy
                    else text_label(names.why_unmeasured(spot.seen_before), "muted", wrap=True)
                )
            layout.addSpacing(4)
            layout.addWidget(text_label(tr("Each label's true share"), "section"))
            layout.addWidget(EstimateBars([Bar(label_name(name), share, name) for name, share in spot.shares.items()]))
        else:
            words = tr(
                "Label a random sample of rows. It tells how often the model is right on this file, each label's "
                "true share, and whether retraining helped. No model learns from these rows."
            )
            layout.addWidget(text_label(words, "muted", wrap=True))
        layout.addStretch(1)
        layout.addSpacing(6)
        go_on = button(render(names.SPOT_CHECK_STEPS[step]), self._actions.spot_check.trigger, icon="target")
        layout.addLayout(row(go_on, STRETCH))
        return frame(layout)

    def _show_curve(self, version: Version | None, standings: Standings | None) -> None:
        if version is None:
            self.curve.hide()
            return
        points = standings.curve(self._session.project.versions(), version) if standings else []
        if standings and len(points) > 1:
            note = Message("Each version on the same {count:,} spot-check rows.", count=len(standings.ids))
            if (spot := standings.measured.spot) and spot.rows > len(standings.ids):
                note = Message("{note} Rows that a version learnt from before they were drawn are left out.", note=note)
        elif points:
            note = Message("The curve appears once you have retrained. It shows whether more labels still help.")
        else:
            note = Message("The curve needs a spot check and a retraining. It shows whether more labels still help.")
        self.curve.chart.points, self.curve.chart.selected = points, version.id
        self.curve.chart.redraw()
        self.curve.fill(Heading(Message("Accuracy against labels given"), note), len(points) > 1)


def _command(command: QAction, role: str = "") -> QPushButton:
    made = button(command.text(), command.trigger, role)
    if not role:
        made.setIcon(command.icon())
    made.setEnabled(command.isEnabled())
    command.enabledChanged.connect(made.setEnabled)
    return made
