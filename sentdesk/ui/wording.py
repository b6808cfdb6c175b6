"""The names of views, columns and filters."""

from dataclasses import replace

from sentdesk.messages import Message
from sentdesk.project import Filter, Project, Query, View
from sentdesk.ui.i18n import label_name, render, tr

_VIEWS = {
    View.ALL: Message("All rows"),
    View.TO_CHECK: Message("To check"),
    View.STARS_DISAGREE: Message("Stars disagree"),
    View.CHECKED: Message("Checked"),
    View.CHANGED: Message("Changed by retraining"),
    View.NO_TEXT: Message("No text"),
    View.SPOT_CHECK: Message("Spot check"),
    View.SECOND_LOOK: Message("Second look"),
}
_OWN_COLUMNS = {
    "id": Message("Row"),
    "label": Message("Label"),
    "confidence": Message("Confidence"),
    "text": Message("Text"),
    "note": Message("Note"),
}
_VALUES_NAMED = 3


def view_name(view: View, label: str | None = None) -> str:
    return label_name(label or "") if view == View.LABEL else render(_VIEWS[view])


def column_name(project: Project, column: str | int) -> str:
    if isinstance(column, str):
        return render(_OWN_COLUMNS[column])
    return one_line(project.columns[column], 60).strip() or tr("Column {number}", number=column + 1)


def one_line(text: str, longest: int) -> str:
    return " ".join(text[:longest].split()) + "…" * (len(text) > longest)


def filter_name(project: Project, wanted: Filter) -> str:
    parts = []
    if wanted.values is not None and len(wanted.values) <= _VALUES_NAMED:
        parts.append(", ".join(one_line(value, 20) or tr("(blank)") for value in sorted(wanted.values)))
    elif wanted.values is not None:
        parts.append(tr("{count:,} values", count=len(wanted.values)))
    if wanted.contains:
        parts.append(tr("“{words}”", words=one_line(wanted.contains, 20)))
    for sign, bound in (("≥", wanted.low), ("≤", wanted.high)):
        if bound is not None:
            parts.append(f"{sign} {bound:.0%}" if wanted.column == "confidence" else f"{sign} {bound:,.15g}")
    return f"{column_name(project, wanted.column)}: {' '.join(parts)}"


def narrowings(project: Project, query: Query) -> list[tuple[str, Query]]:
    """Each thing that narrows the query's view, with the query that is left without it."""
    found = []
    if query.label is not None and query.view != View.LABEL:
        found.append((label_name(query.label), replace(query, label=None)))
    for wanted in query.filters:
        others = tuple(other for other in query.filters if other != wanted)
        found.append((filter_name(project, wanted), replace(query, filters=others)))
    if query.search.strip():
        found.append((tr("“{words}”", words=one_line(query.search, 30)), replace(query, search="")))
    return found
