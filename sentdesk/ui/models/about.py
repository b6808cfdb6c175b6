"""A model's card, as text. A card may come from anyone, so nothing in it is rendered or followed."""

from collections.abc import Iterable
from itertools import islice

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from sentdesk.models.card import BUNDLED, Card, find_model, read_card
from sentdesk.ui.i18n import CONTEXT, tr
from sentdesk.ui.models import names
from sentdesk.ui.widgets import column, row, text_label
from sentdesk.ui.wording import one_line

_MOST_LINES, _LONGEST_LINE = 40, 800


class About(QFrame):
    def __init__(self, card: Card, labels: list[str]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._layout = column(text_label(tr("About this model"), "heading"), spacing=4, margin=16)
        self.setLayout(self._layout)
        base = read_card(find_model(card.base)) if card.base in BUNDLED else None
        origin = tr("It started from {model}.", model=names.model_name(card.base)) if card.base else ""
        self._section("", [_translated(card.description), origin])
        self._section(tr("Labels"), [names.label_list(labels)])
        scores = (
            f"{_translated(name)}: {value:{'.1%' if 0 <= value <= 1 else ',.6g'}}"
            for name, value in card.scores.items()
        )
        self._section(tr("Its makers' scores, on their test data"), scores, "•")
        # A retrained model has its base's weaknesses, until the spot check shows otherwise.
        weaknesses = card.weaknesses or (base.weaknesses if base and card.task == base.task else [])
        self._section(tr("Known weaknesses"), map(_translated, weaknesses), "•")
        sources = (" · ".join(filter(None, map(_translated, source.values()))) for source in card.sources)
        self._section(tr("Sources and their terms"), sources, "•")

    def _section(self, title: str, lines: Iterable[str], bullet: str = "") -> None:
        shown = [one_line(line, _LONGEST_LINE) for line in islice(filter(None, lines), _MOST_LINES)]
        if shown and title:
            self._layout.addSpacing(8)
            self._layout.addWidget(text_label(title, "section"))
        for line in shown:
            layout = row(_prose(line), spacing=6)
            if bullet:
                layout.insertWidget(0, text_label(bullet, "muted"), 0, Qt.AlignmentFlag.AlignTop)
            self._layout.addLayout(layout)


def _prose(text: str) -> QLabel:
    label = text_label(text, wrap=True)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    policy = label.sizePolicy()
    policy.setHorizontalStretch(1)
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)  # one endless word must not widen the page
    label.setSizePolicy(policy)
    return label


def _translated(text: str) -> str:
    """The bundled cards' prose is in the catalogue. Not `tr`, which would fill in a stranger's braces."""
    return QCoreApplication.translate(CONTEXT, text)
