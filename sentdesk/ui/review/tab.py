"""Lays out the Review tab, joins its parts, and remembers the analyst's place."""

from dataclasses import replace

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtWidgets import QLineEdit, QSplitter, QWidget

from sentdesk.project import Query, View
from sentdesk.ui import theme
from sentdesk.ui.i18n import tr
from sentdesk.ui.preferences import recall, remember
from sentdesk.ui.review.detail import DetailPane
from sentdesk.ui.review.explanations import Explainer
from sentdesk.ui.review.filters import ListBar
from sentdesk.ui.review.labelling import Labelling
from sentdesk.ui.review.legend import layer_actions
from sentdesk.ui.review.table import RowsTable, blocks
from sentdesk.ui.review.views import ViewList
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import column, frame

_PLACE = "review_place"


class SearchBox(QLineEdit):
    def __init__(self, session: Session) -> None:
        super().__init__(placeholderText=tr("Search text and notes"))
        self.setAccessibleName(tr("Search"))
        self._session = session
        self.setClearButtonEnabled(True)
        self.setMaxLength(500)
        self.setAcceptDrops(False)
        self.addAction(theme.icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self._pause = QTimer(self, singleShot=True, interval=120)
        self._pause.timeout.connect(self._search)
        self.textEdited.connect(lambda: self._pause.start())
        self.returnPressed.connect(self._search)
        session.query_changed.connect(self._follow)

    def _search(self) -> None:
        if self.text() != self._session.query.search:
            self._session.set_query(replace(self._session.query, search=self.text()))

    def _follow(self) -> None:
        if self.text() != self._session.query.search and not self._pause.isActive():
            self.setText(self._session.query.search)


class ReviewTab(QSplitter):
    def __init__(self, session: Session, side_panel: QWidget) -> None:
        super().__init__()
        self._session = session
        self.explainer = Explainer(session, self)
        self.layers = layer_actions(self.explainer, self)
        self.views = ViewList(session)
        self.bar = ListBar(session)
        self.table = RowsTable(session, self.explainer)
        self.detail = DetailPane(session, self.explainer, self.layers)
        self.labelling = Labelling(session, self.table, self.detail.reader)

        self.rows_area = frame(column(self.bar, self.table, spacing=0), "")
        self._rows_and_detail = QSplitter(Qt.Orientation.Vertical)
        self._rows_and_detail.addWidget(self.rows_area)
        self._rows_and_detail.addWidget(self.detail)
        side = column(self.views, side_panel, margin=8)
        side.setStretch(0, 1)
        self.addWidget(frame(side, ""))
        self.addWidget(self._rows_and_detail)
        line = self.fontMetrics().height()
        for key, splitter, stretchy, sizes in (
            ("side", self, 1, [13 * line, 1100]),
            ("detail", self._rows_and_detail, 0, [400, 12 * line]),
        ):
            splitter.setChildrenCollapsible(False)
            splitter.setStretchFactor(stretchy, 1)
            splitter.setSizes(sizes)
            splitter.restoreState(recall(f"layout/{key}", QByteArray()))
            splitter.setHandleWidth(1)
        self.setFocusProxy(self.table)

        self.table.current_changed.connect(self._show_row)
        self.table.selection_changed.connect(self._show_selection)
        self.detail.labels.chosen.connect(self._label)
        self.detail.note_finished.connect(self.table.setFocus)
        session.changed.connect(self._show_row)
        self._restore_place()
        self._show_row()

    def save(self) -> None:
        self.detail.save_note()
        remember("layout/side", self.saveState())
        remember("layout/detail", self._rows_and_detail.saveState())
        query, current = self._session.query, self.table.current_row()
        place = {
            "view": query.view,
            "label": query.label if query.view == View.LABEL else None,
            "row": current.id if current else 0,
            "widths": self.table.chosen_widths,
        }
        if place != self._session.project.setting(_PLACE):
            self._session.project.set_setting(_PLACE, place)

    def _restore_place(self) -> None:
        project = self._session.project
        if not (place := project.setting(_PLACE)):
            return
        self.table.chosen_widths = place["widths"]
        self.table.fit_columns()
        if place["view"] in [*View] and place["label"] in (None, *project.labels):
            self._session.set_query(Query(View(place["view"]), place["label"]))
        self.table.go_to(self.table.rows.position_of(place["row"]) or 0)

    def _label(self, label: str) -> None:
        self.table.setFocus()
        self.labelling.label(label)

    def _show_selection(self) -> None:
        self.bar.show_selected(sum(block.height() for block in blocks(self.table.selectionModel().selection())))

    def _show_row(self) -> None:
        self.detail.show_row(self.table.current_row())
        # The next rows too, so that each is ready when a key moves on to it.
        position = self.table.position
        coming = range(position, min(position + 3, len(self.table.rows.ids))) if position >= 0 else ()
        self.explainer.want((self.table.rows.row_at(place).text for place in coming), detailed=True)
