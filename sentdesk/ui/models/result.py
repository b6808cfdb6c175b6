"""What a retraining did: the verdict in plain words, then old against new."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QPushButton

from sentdesk.insights.intervals import Estimate
from sentdesk.jobs.comparison import Comparison, Scores
from sentdesk.project import Version, View
from sentdesk.ui.i18n import counted, label_name, render, tr
from sentdesk.ui.models import names
from sentdesk.ui.models.actions import ModelActions
from sentdesk.ui.models.charts import Bar, ConfusionMatrix, EstimateBars
from sentdesk.ui.widgets import STRETCH, button, column, row, text_label
from sentdesk.ui.wording import one_line

_TONES = {"better": "good", "worse": "warning", "unstable": "warning"}


class Side(NamedTuple):
    name: str
    scores: Scores


class Result(QFrame):
    """The verdict, and what can be done about it."""

    def __init__(self, actions: ModelActions, comparison: Comparison, old: Version | None, version: Version) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._actions, self._comparison, project = actions, comparison, actions.session.project
        headline = text_label(render(names.HEADLINES[comparison.verdict]), "heading", wrap=True)
        offers = []
        if old and not comparison.accepted and project.active_version == version:
            back = tr("Go back to {version}", version=names.version_name(old))
            offers.append(button(back, partial(actions.switch_to, old), "primary", "undo"))
            offers[-1].setEnabled(actions.task is None)
        step = actions.spot_check_step()
        if step != "review" and (
            comparison.basis != "spot check" or comparison.verdict not in ("better", "worse", "first")
        ):
            offers.append(button(render(names.SPOT_CHECK_STEPS[step]), actions.spot_check.trigger, icon="target"))
        if not comparison.accepted:  # wrong labels are the usual cause
            offers.append(button(actions.check_labels.text(), actions.check_labels.trigger, icon="check"))
            offers[-1].setEnabled(actions.task is None)
        links = self._row_links(project.active_version == version and project.previous_version == old and bool(old))
        layout = column(
            headline, text_label(_evidence(comparison), _TONES.get(comparison.verdict, ""), wrap=True), margin=16
        )
        if offers:
            layout.addLayout(row(*offers, STRETCH))
        if comparison.new and not _rests_on_corrections(comparison):
            layout.addSpacing(6)
            layout.addLayout(_scores(comparison, _sides(comparison, old, version)))
        if links:
            layout.addLayout(row(text_label(tr("Show rows:"), "muted"), *links, STRETCH, spacing=2))
        self.setLayout(layout)

    def _row_links(self, just_switched: bool) -> list[QPushButton]:
        comparison, session = self._comparison, self._actions.session
        links = [
            button(f"{title} ({len(ids):,})", partial(session.show_rows, ids, title), "link")
            for title, ids in (
                (tr("Now right"), comparison.fixed),
                (tr("Now wrong"), comparison.broken),
                (tr("Sure before, changed now"), comparison.sure_flipped),
            )
            if ids
        ]
        if just_switched:
            links.append(button(tr("All that changed"), partial(session.show_view, View.CHANGED), "link"))
        return links


def _rests_on_corrections(comparison: Comparison) -> bool:
    """Such scores would mislead beside the verdict, so they stand further down, with the other details."""
    return comparison.basis != "spot check" and comparison.old is not None


def _evidence(comparison: Comparison) -> str:
    tally = tr(
        "Of {rows:,} spot-check rows, it puts {fixed:,} right that the old model got wrong, and gets {broken:,} wrong "
        "that the old model got right.",
        rows=comparison.rows,
        fixed=len(comparison.fixed),
        broken=len(comparison.broken),
    )
    on_spot_check = comparison.basis == "spot check"
    flips = {"flipped": len(comparison.sure_flipped), "sure": comparison.sure_rows}
    match comparison.verdict:
        case "first" if on_spot_check:
            return tr("There is no earlier model to compare it with. Correct its mistakes and retrain to improve it.")
        case "first":
            return tr("There is no earlier model to compare it with. A spot check tells how often it is right.")
        case "better" | "worse" if on_spot_check:
            return tr("{tally} That is unlikely to be chance.", tally=tally)
        case "better" | "worse":
            return tr("The few spot-check rows so far point this way. Finish the spot check to be sure.")
        case "same":
            return tr("{tally} A gap this small can be chance. A larger spot check would tell.", tally=tally)
        case "unstable":
            return tr(
                "It changes {flipped:,} of {sure:,} sampled rows that the old model was sure of, which sound "
                "retraining seldom does. A spot check will tell which model is right.",
                **flips,
            )
    untold = tr("Only a random sample can judge a model. Do a spot check, and the answer appears here.")
    if not comparison.sure_rows:
        return untold
    return tr(
        "{untold} There is no sign of harm: it changes {flipped:,} of {sure:,} sampled rows that the old model "
        "was sure of.",
        untold=untold,
        **flips,
    )


def _sides(comparison: Comparison, old: Version | None, new: Version) -> list[Side]:
    assert comparison.new
    if not (old and comparison.old):
        return [Side(names.version_name(new), comparison.new)]
    return [
        Side(tr("Old (v{number})", number=old.id), comparison.old),
        Side(tr("New (v{number})", number=new.id), comparison.new),
    ]


def _scores(comparison: Comparison, sides: list[Side]) -> QLayout:
    if comparison.basis == "spot check":
        title = counted("Accuracy on 1 spot-check row", "Accuracy on {count:,} spot-check rows", comparison.rows)
        note = tr("Random rows that no model learnt from. The thin line is the 95% interval.")
    else:
        title = tr("Agreement with {count:,} of your labels, held out from training", count=comparison.rows)
        note = tr("This is not the accuracy on your file: you chose these rows, so they are no random sample.")
    if _rests_on_corrections(comparison):
        note = tr("{note} Where you corrected the old model, it is wrong by definition.", note=note)
    bars = [
        Bar(name, Estimate(scores.accuracy, scores.low, scores.high), faded=scores is not comparison.new)
        for name, scores in sides
    ]
    heading = column(text_label(title, "section", wrap=True), text_label(note, "small", wrap=True), spacing=0)
    return column(heading, EstimateBars(bars))


class Breakdown(QFrame):
    """Precision and recall for each label, and which labels are taken for which."""

    def __init__(self, comparison: Comparison, old: Version | None, version: Version) -> None:
        super().__init__()
        self.setProperty("role", "card")
        sides = _sides(comparison, old, version)
        matrices = [
            ConfusionMatrix(tr("{model} said", model=name), comparison.labels, scores.confusion)
            for name, scores in sides
        ]
        abreast = row(*matrices, spacing=28) if len(comparison.labels) <= 5 else column(*matrices, spacing=14)
        if _rests_on_corrections(comparison):
            heading = column(text_label(tr("Old against new"), "heading"), _scores(comparison, sides))
        else:
            basis = (
                tr("On the same spot-check rows as the result above.")
                if comparison.basis == "spot check"
                else tr("On your held-out labels, so not the figures for your file.")
            )
            heading = column(
                text_label(tr("Label by label"), "heading"), text_label(basis, "small", wrap=True), spacing=0
            )
        per_label = _per_label(comparison.labels, sides, coloured=comparison.basis == "spot check")
        self.setLayout(column(heading, per_label, abreast, spacing=18, margin=16))


def _per_label(labels: list[str], sides: list[Side], coloured: bool) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(20)
    grid.setVerticalSpacing(4)
    grid.addWidget(text_label(" → ".join(name for name, _ in sides), "small"), 0, 0, Qt.AlignmentFlag.AlignBottom)
    headers = (
        (tr("Precision"), tr("How often it is right when it gives this label")),
        (tr("Recall"), tr("How many of the rows with this label it finds")),
    )
    grid.setColumnStretch(0, 1)
    for across, (name, meaning) in enumerate(headers, start=1):
        words = text_label(name, "section"), text_label(meaning, "small", wrap=True)
        grid.addLayout(column(*words, spacing=0), 0, across, Qt.AlignmentFlag.AlignTop)
        grid.setColumnStretch(across, 2)
    for place, label in enumerate(labels):
        precisions = [(one.precision[place], sum(said[place] for said in one.confusion)) for _, one in sides]
        recalls = [(one.recall[place], sum(one.confusion[place])) for _, one in sides]
        grid.addWidget(text_label(one_line(label_name(label), 24)), place + 1, 0)
        for across, shares in enumerate((precisions, recalls), start=1):
            # With no row to go by there is no share, which is not the same as 0%.
            figures = [f"{share:.0%}" if rows else "–" for share, rows in shares]
            change = round(shares[-1][0], 2) - round(shares[0][0], 2) if coloured and "–" not in figures else 0
            tone = "good" if change > 0 else "warning" if change < 0 else ""
            grid.addWidget(text_label("  →  ".join(figures), tone), place + 1, across)
    return grid
