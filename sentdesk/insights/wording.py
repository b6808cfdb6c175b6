"""How the findings are put into words, the same in the window and in both reports."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from sentdesk.insights.analysis import Analysis, Trend
from sentdesk.insights.breakdown import FEW_ROWS, Breakdown, Ints, Name
from sentdesk.insights.changes import Rise, Tally
from sentdesk.insights.dates import State
from sentdesk.insights.intervals import Estimate
from sentdesk.insights.spot_check import SpotCheck
from sentdesk.label_names import label_message
from sentdesk.messages import Message

ORDER_NAMES = {
    "ymd": Message("year/month/day"),
    "dmy": Message("day/month/year"),
    "mdy": Message("month/day/year"),
}
GRAIN_NAMES = {"day": Message("Day"), "week": Message("Week"), "month": Message("Month")}
_TREND_TITLES = {"day": Message("Trend by day"), "week": Message("Trend by week"), "month": Message("Trend by month")}


@dataclass(frozen=True)
class Voice:
    """A language to speak in. The default is English."""

    language: str = "en"
    render: Callable[[Message], str] = str

    def __call__(self, name: Name) -> str:
        return name if isinstance(name, str) else self.render(name)

    def label(self, label: str) -> str:
        return self(label_message(label))


class Heading(NamedTuple):
    title: Message
    note: Message


class Panel(NamedTuple):
    """A breakdown, ready to be drawn."""

    title: Message
    note: Message
    column: Name  # what its groups are
    breakdown: Breakdown
    order: list[int]  # of the groups to show


class DateNote(NamedTuple):
    text: Message
    ids: Ints | None = None


def percent(share: float) -> str:
    return f"{share:.1%}"


def interval(estimate: Estimate) -> str:
    return f"{100 * estimate.low:.1f}–{estimate.high:.1%}"


def row_count(count: int) -> Message:
    return Message("1 row") if count == 1 else Message("{count:,} rows", count=count)


def labelled_rows(analysis: Analysis) -> Message:
    rows = row_count(len(analysis.rows.ids))
    if not len(analysis.unlabelled):
        return rows
    return Message("{rows} (and {count:,} without a label)", rows=rows, count=len(analysis.unlabelled))


def tally(counted: Tally) -> Message:
    return Message("{count:,} of {total:,} rows", count=len(counted.ids), total=counted.total)


def focus_first(analysis: Analysis) -> list[int]:
    """Stacked bars begin with the focus label, so that its shares line up; its opposite comes last."""
    labels = range(len(analysis.rows.labels))
    others = [label for label in labels if label != analysis.focus]
    return [analysis.focus, *(reversed(others) if analysis.focus == len(others) else others)]


def shares_heading() -> Heading:
    return Heading(Message("Label shares"), Message("Final labels, with 95% intervals."))


def topics_heading() -> Heading:
    note = Message("Each sentence is labelled by itself, so a row can count for one topic and against another.")
    return Heading(Message("Topics"), note)


def words_heading() -> Heading:
    note = Message("Far more common under one label than under the others, by log-odds. Negation is kept.")
    return Heading(Message("Words that mark each label"), note)


def panels(analysis: Analysis) -> dict[str, Panel]:
    """Those of trend, groups, topics and stars that the analysis has."""
    found = {}
    focus = analysis.focus
    label = label_message(analysis.rows.labels[focus])
    if trend := analysis.trend:
        note = Message("{label} share with its 95% interval, and the number of rows.", label=label)
        if trend.grain == "week":
            note = Message("{note} Weeks begin on Monday.", note=note)
        occupied = trend.periods.occupied()
        order = list(range(occupied[0], occupied[-1] + 1)) if occupied else []
        found["trend"] = Panel(_TREND_TITLES[trend.grain], note, GRAIN_NAMES[trend.grain], trend.periods, order)
    if analysis.groups:
        column, breakdown = analysis.groups
        note = Message(
            "{label} share, ranked by the low end of its interval. Groups under {few} rows go last.",
            label=label,
            few=FEW_ROWS,
        )
        found["groups"] = Panel(Message("By {column}", column=column), note, column, breakdown, breakdown.ranked(focus))
    if analysis.topics:
        breakdown = analysis.topics.breakdown
        found["topics"] = Panel(*topics_heading(), Message("Topic"), breakdown, breakdown.ranked(focus))
    if analysis.stars:
        column, breakdown = analysis.stars
        note = Message("Where they disagree, either the label or the rating deserves a look.")
        found["stars"] = Panel(Message("Stars against labels"), note, column, breakdown, breakdown.occupied())
    return found


def date_notes(trend: Trend) -> list[DateNote]:
    notes = []
    for state, (ids, example) in trend.undated.items():
        rows = row_count(len(ids))
        text = {
            State.AMBIGUOUS: Message(
                "Left out: {rows} where day and month cannot be told apart, such as {example}.",
                rows=rows,
                example=example,
            ),
            State.UNREADABLE: Message(
                "Left out: {rows} with an unreadable date, such as {example}.", rows=rows, example=example
            ),
            State.EMPTY: Message("Left out: {rows} with no date.", rows=rows),
        }[state]
        notes.append(DateNote(text, ids))
    if trend.order:
        notes.append(DateNote(Message("Dates in numbers were read as {order}.", order=ORDER_NAMES[trend.order])))
    return notes


def period_name(trend: Trend, first: int, last: int | None = None) -> Name:
    names = trend.periods.names
    if last is not None and last != first:
        if trend.grain == "week":
            return Message("the weeks of {first} to {last}", first=names[first], last=names[last])
        return Message("{first} to {last}", first=names[first], last=names[last])
    return Message("the week of {day}", day=names[first]) if trend.grain == "week" else names[first]


def changes_heading(analysis: Analysis) -> Heading:
    title = Message("What changed")
    trend, changes = analysis.trend, analysis.changes
    if trend is None:
        return Heading(title, Message("This needs a column of dates."))
    if changes is None:
        return Heading(title, Message("This needs dated rows in at least two periods."))
    latest, earlier = (period_name(trend, periods[0], periods[-1]) for periods in changes.window)
    note = Message(
        "Compares {latest} with {earlier}, corrected for the number of comparisons ({count:,}).",
        latest=latest,
        earlier=earlier,
        count=changes.comparisons,
    )
    return Heading(title, note)


def no_rise(analysis: Analysis) -> Message:
    if analysis.changes and not analysis.changes.comparisons:
        return Message("There are too few rows to tell.")
    if len(analysis.watched) > 1:
        return Message("No label's share rose beyond chance.")
    return Message("{label}: no rise beyond chance.", label=label_message(analysis.rows.labels[analysis.focus]))


def rise_subject(analysis: Analysis, rise: Rise) -> Message:
    """What the share is a share of."""
    label = label_message(analysis.rows.labels[rise.label])
    if rise.kind == "topic":
        return Message("Topic: {label} share of its rows", label=label)
    if rise.kind == "mentions":
        return Message("Topic: {label}, out of all rows", label=label)
    if rise.kind == "group" and analysis.groups:
        return Message("{column}: {label} share", column=analysis.groups.column, label=label)
    return Message("{label} share", label=label)


def spot_check_facts(spot: SpotCheck | None, voice: Voice) -> list[tuple[Name, Name]]:
    name = Message("Spot check")
    if spot is None:
        return [(name, Message("Not done, so the model's accuracy on this file is not known."))]
    sample = Message("A random sample of {rows} from the whole file.", rows=row_count(spot.rows))
    if spot.accuracy:
        sample = Message(
            "{sample} The model is right on {accuracy} (95% interval {interval}).",
            sample=sample,
            accuracy=percent(spot.accuracy.value),
            interval=interval(spot.accuracy),
        )
    elif spot.seen_before:
        sample = Message("{sample} The model learnt from many of them, so they cannot measure it.", sample=sample)
    shares = (
        f"{voice.label(label)} {percent(share.value)} ({interval(share)})" for label, share in spot.shares.items()
    )
    return [(name, sample), (Message("Estimated true shares"), " · ".join(shares))]
