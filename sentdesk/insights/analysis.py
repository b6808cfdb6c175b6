"""Everything that Insights shows of a project's rows, for the window and the reports alike."""

from dataclasses import asdict, dataclass, fields, replace
from typing import NamedTuple

import numpy as np

from sentdesk.cells import shown
from sentdesk.insights.breakdown import Breakdown, Ints, Labelled, Name
from sentdesk.insights.changes import Changes, Kind, find_changes, latest_window
from sentdesk.insights.columns import Columns, column_name, guess_group_column
from sentdesk.insights.dates import State
from sentdesk.insights.kept import Kept, topics_of
from sentdesk.insights.periods import Grain, natural_grain
from sentdesk.insights.spot_check import SpotCheck, spot_check
from sentdesk.insights.topics import count_topics
from sentdesk.insights.words import Example, Word, telling_words
from sentdesk.project import Project
from sentdesk.text.dates import Order

_UNWELCOME = ("negative", "offensive")


@dataclass(frozen=True)
class Choices:
    """What the analyst may choose. None for the last four leaves it to the data."""

    group_column: int | None = None
    date_column: int | None = None
    grain: Grain | None = None
    date_order: Order | None = None
    focus: str | None = None  # the label whose share is ranked, followed and watched
    period: str | None = None  # the period that "What changed" judges

    @classmethod
    def of(cls, project: Project) -> "Choices":
        stored = project.setting("insights")
        if stored is None:
            return cls(guess_group_column(project), project.roles.date)
        return cls(**{field.name: stored.get(field.name) for field in fields(cls)})

    def keep(self, project: Project) -> None:
        # Without the period: next time there will be a later one.
        project.set_setting("insights", asdict(replace(self, period=None)))


class Undated(NamedTuple):
    ids: Ints
    example: str


@dataclass(frozen=True)
class Trend:
    column: Name
    grain: Grain
    periods: Breakdown
    undated: dict[State, Undated]  # only the states that some row has
    order: Order | None
    orders: tuple[Order, ...]
    month_only: bool


class Grouped(NamedTuple):
    column: Name
    breakdown: Breakdown


class Topics(NamedTuple):
    breakdown: Breakdown
    examples: list[list[Example]]  # for each topic, of the focus label


@dataclass(frozen=True)
class Analysis:
    rows: Labelled
    unlabelled: Ints  # in the filter, but without text or not classified yet
    checked: Ints
    focus: int
    watched: list[int]
    overall: Breakdown
    groups: Grouped | None
    stars: Grouped | None
    trend: Trend | None
    topics: Topics | None  # None until the texts have been read
    changes: Changes | None  # None without two periods to compare
    spot_check: SpotCheck | None


class Analyser:
    """Any thread may call it. The first call reads the columns; later ones only count."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self._kept = Kept(project)
        self._columns = Columns(project)

    def analyse(self, ids: Ints, choices: Choices) -> Analysis:
        project = self.project
        ids = np.sort(ids)
        with project.database.writing:  # codes must belong to this list of labels
            labels, codes = project.labels, project.final_labels(ids).astype(np.int64)
        rows = Labelled(labels, ids[codes >= 0], codes[codes >= 0])
        unwelcome = [labels.index(name) for name in map(project.label_named, _UNWELCOME) if name in labels]
        focus = labels.index(choices.focus) if choices.focus in labels else next(iter(unwelcome), 0)
        # In an own label set nothing tells which label is bad news, so all are watched.
        watched = [focus] if unwelcome else list(range(len(labels)))

        overall = rows.together()
        groups = stars = None
        if choices.group_column is not None:
            by_column = rows.by(self._columns.groups(choices.group_column))
            groups = Grouped(column_name(project, choices.group_column), by_column)
        if project.roles.stars is not None and len((by_stars := rows.by(self._columns.stars())).ids):
            stars = Grouped(column_name(project, project.roles.stars), by_stars)
        trend = self._trend(rows, choices)
        topics = self._topics(rows, focus, unwelcome)

        compared: dict[Kind, Breakdown] = {"all": overall}
        if groups:
            compared["group"] = groups.breakdown
        if topics:
            compared |= {"topic": topics.breakdown, "mentions": topics.breakdown}
        changes = _changes(trend.periods, choices.period, compared, watched) if trend else None
        checked = rows.ids[project.checked_labels(rows.ids) >= 0]
        return Analysis(
            rows, ids[codes < 0], checked, focus, watched, overall, groups, stars, trend, topics, changes,
            spot_check(project),
        )  # fmt: skip

    def words(self, rows: Labelled) -> list[list[Word]] | None:
        """Each label's telling words; None until the texts have been read."""
        index = self._kept.words()
        return telling_words(index, rows, self.project.texts) if index else None

    def _trend(self, rows: Labelled, choices: Choices) -> Trend | None:
        column = choices.date_column
        if column is None:
            return None
        dates = self._columns.dates(column, choices.date_order)
        grain = "month" if dates.month_only else choices.grain or natural_grain(dates.days)
        periods = rows.by(self._columns.periods(column, choices.date_order, grain))
        states = dates.states[rows.ids - 1]
        undated = {
            state: Undated(ids, shown(self.project.column(column, ids[:1])[0]).strip()[:40])
            for state in (State.EMPTY, State.UNREADABLE, State.AMBIGUOUS)
            if len(ids := rows.ids[states == state])
        }
        name = column_name(self.project, column)
        return Trend(name, grain, periods, undated, dates.order, dates.orders, dates.month_only)

    def _topics(self, rows: Labelled, focus: int, unwelcome: list[int]) -> Topics | None:
        project = self.project
        topics, version = topics_of(project), project.active_version
        mentions = self._kept.mentions(topics, version)
        if mentions is None:
            return None
        clause_labels = project.choose(version, mentions.clauses)[0].astype(np.int64)
        findings = count_topics(topics, mentions.found, clause_labels, rows, unwelcome)
        examples = [findings.examples(topic, focus, project.texts) for topic in range(len(topics))]
        return Topics(findings.breakdown, examples)


def _changes(
    periods: Breakdown, period: str | None, compared: dict[Kind, Breakdown], watched: list[int]
) -> Changes | None:
    chosen = next((index for index in periods.occupied()[1:] if periods.names[index] == period), None)
    window = latest_window(periods, chosen)
    return find_changes(periods, window, compared, watched) if window else None
