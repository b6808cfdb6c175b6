"""The slider that says how sure the model must be to flag a row as offensive."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSlider, QWidget

from sentdesk.ui.i18n import counted, tr
from sentdesk.ui.models.flagging import PERCENTS, Flagging, flagging, offensive_place
from sentdesk.ui.models.live import Live
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import STRETCH, column, plain_tooltip, row, text_label


class ThresholdPanel(QWidget):
    """The figures follow the handle. The rows are relabelled when it comes to rest."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._flagging: Flagging | None = None
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(1, PERCENTS - 1)
        self.slider.setPageStep(5)
        self.slider.setMinimumHeight(22)
        self.slider.setAccessibleName(tr("Threshold"))
        self.slider.setToolTip(
            plain_tooltip(
                tr(
                    "How sure the model must be to flag a row as offensive. Lower catches more, with more false "
                    "alarms. Your own labels stay as they are."
                )
            )
        )
        # A drag leaves the keys with the table.
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.value, self.flagged = text_label(), text_label(wrap=True)
        self.precision, self.recall, self.basis = text_label(), text_label(), text_label(role="small", wrap=True)
        self._scores = QWidget()
        self.precision.setToolTip(plain_tooltip(tr("Of the checked rows that it flags, the share that are offensive")))
        self.recall.setToolTip(plain_tooltip(tr("Of the checked rows that are offensive, the share that it flags")))
        self._scores.setLayout(row(self.precision, STRETCH, self.recall, spacing=2))
        self.basis.setToolTip(
            plain_tooltip(
                tr(
                    "These are not the figures for the whole file, unless you checked rows at random. A model also "
                    "does better on rows that it has learnt from."
                )
            )
        )
        heading = row(text_label(tr("Threshold"), "section"), STRETCH, self.value)
        self.setLayout(column(heading, self.slider, self.flagged, self._scores, self.basis, spacing=2))

        self._rest = QTimer(self, singleShot=True, interval=250)
        self._rest.timeout.connect(self._apply)
        self.live = Live(self, session, lambda: flagging(session.project), self._take)
        self.slider.valueChanged.connect(self._moved)
        self.slider.sliderReleased.connect(self._apply)
        session.model_changed.connect(self._follow_project)
        self._follow_project()

    @property
    def applies(self) -> bool:
        return offensive_place(self._session.project) is not None

    def _follow_project(self) -> None:
        if not self.slider.isSliderDown() and not self._rest.isActive():
            self.slider.setValue(round(self._session.project.threshold * PERCENTS))
            self._rest.stop()
        self._show()

    def _take(self, found: Flagging | None) -> None:
        self._flagging = found
        self._show()

    def _moved(self) -> None:
        self._show()
        if not self.slider.isSliderDown():
            self._rest.start()

    def _apply(self) -> None:
        session, threshold = self._session, self.slider.value() / PERCENTS
        if not session.closed and threshold != session.project.threshold:
            session.project.set_threshold(threshold)
            session.model_switched()
            session.refresh()

    def _show(self) -> None:
        percent, found = self.slider.value(), self._flagging
        self.value.setText(f"{percent}%")
        checked = int(found.checked[0]) if found else 0
        self._scores.setVisible(checked > 0)
        if found is None:
            return
        self.flagged.setText(tr("Flags {count:,} of {total:,} rows", count=found.rows[percent], total=found.rows[0]))
        self.precision.setText(tr("Precision {share}", share=_percent(found.precision(percent))))
        self.recall.setText(tr("Recall {share}", share=_percent(found.recall(percent))))
        self.basis.setText(
            counted("On your 1 checked row only", "On your {count:,} checked rows only", checked)
            if checked
            else tr("Check some rows to see precision and recall.")
        )


def _percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"
