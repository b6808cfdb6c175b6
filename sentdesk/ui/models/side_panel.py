"""What the side bar says of the model: the last retraining, the threshold, and the spot check."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from sentdesk.project import View
from sentdesk.ui.i18n import render, tr
from sentdesk.ui.models import names
from sentdesk.ui.models.live import Live
from sentdesk.ui.models.standings import Measured
from sentdesk.ui.models.threshold import ThresholdPanel
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import button, column, frame, row, text_label

if TYPE_CHECKING:
    from sentdesk.ui.models.actions import ModelActions


class SidePanel(QWidget):
    def __init__(self, session: Session, actions: "ModelActions") -> None:
        super().__init__()
        self._session, self._actions = session, actions
        self._measured = Measured()

        self.invitation = text_label(role="small", wrap=True)
        self.name_labels = button(tr("Name your labels…"), actions.edit_labels.trigger, "primary")
        self.train = button(tr("Train"), actions.retrain.trigger, "primary")
        self.choose = button(tr("Choose a model…"), actions.choose_model.trigger, "link")
        self.no_model = _card(
            text_label(tr("No model yet"), "section"), self.invitation, self.name_labels, self.train, self.choose
        )

        self.verdict = text_label(role="small", wrap=True)
        self.see_result = button(tr("See the result"), actions.show_result, "link")
        self.result = _card(self.verdict, self.see_result)

        self.threshold = ThresholdPanel(session)
        self._threshold_card = _card(self.threshold)

        self.accuracy, self.advice = text_label(role="heading"), text_label(role="small", wrap=True)
        self.go_on = button("", actions.spot_check.trigger)
        heading = row(text_label(tr("Accuracy on this file"), "section", wrap=True), self.accuracy, spacing=4)
        heading.setStretch(0, 1)
        self.spot = _card(heading, self.advice, self.go_on)

        self.setLayout(column(self.no_model, self.result, self._threshold_card, self.spot, spacing=6))
        for one in self.findChildren(QPushButton):
            one.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keys stay with the table; the Model menu has all these
        self.live = Live(self, session, actions.scorer.measure, self._take)
        for signal in (session.model_changed, session.query_changed, actions.changed):
            signal.connect(self._show)
        self._show()

    def _take(self, measured: Measured) -> None:
        self._measured = measured
        self._show()

    def _show(self) -> None:
        if self._session.closed:
            return
        project, actions = self._session.project, self._actions
        has_model, has_labels = project.active_version is not None, len(project.labels) > 1
        self.no_model.setVisible(not has_model)
        self.name_labels.setVisible(not has_labels)
        self.train.setVisible(has_labels)
        self.train.setEnabled(actions.retrain.isEnabled())
        self.choose.setEnabled(actions.choose_model.isEnabled())
        self.invitation.setText(names.invitation(has_labels))
        self.result.setVisible(has_model and actions.unseen is not None)
        if actions.unseen:
            version, comparison = actions.unseen
            name = names.version_name(version)
            in_use = version == project.active_version
            state = tr("{version} is in use.", version=name) if in_use else tr("{version} was held back.", version=name)
            self.verdict.setText(tr("{state} {verdict}.", state=state, verdict=names.HEADLINES[comparison.verdict]))
        self._threshold_card.setVisible(self.threshold.applies)
        self.spot.setVisible(has_model)
        self._show_spot_check()

    def _show_spot_check(self) -> None:
        spot, version = self._measured
        if version != self._session.project.active_version:
            spot = spot and replace(spot, accuracy=None, seen_before=False)
        self.accuracy.setVisible(bool(spot and spot.accuracy))
        lines = []
        if spot and spot.accuracy:
            self.accuracy.setText(f"{spot.accuracy.value:.0%}")
            likely = names.span(spot.accuracy)
            lines.append(tr("Likely {span}, from {count:,} random rows.", span=likely, count=spot.rows))
        elif spot:
            lines.append(names.why_unmeasured(spot.seen_before))
        step = self._actions.spot_check_step()
        working = step == "continue" and self._session.query.view == View.SPOT_CHECK
        if working:
            lines.append(tr("Label every row, in order. Press Enter where the model is right."))
        elif not lines:
            lines.append(tr("Not known yet. Label a random sample to find out."))
        self.advice.setText("\n".join(lines))
        self.go_on.setText(render(names.SPOT_CHECK_STEPS[step]))
        self.go_on.setVisible(not working and step != "review" and not (spot and spot.seen_before))


def _card(*parts: QWidget | QLayout) -> QWidget:
    return frame(column(*parts, spacing=4, margin=8))
