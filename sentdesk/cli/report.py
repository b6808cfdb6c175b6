import argparse
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from sentdesk.cells import column_titles
from sentdesk.cli import options
from sentdesk.cli.terminal import run_job, say
from sentdesk.insights import wording
from sentdesk.insights.analysis import Choices
from sentdesk.insights.columns import Columns
from sentdesk.insights.dates import State
from sentdesk.insights.periods import GRAINS
from sentdesk.jobs.classify import classify, use_model
from sentdesk.jobs.importing import import_table, is_unfinished
from sentdesk.jobs.report import check_target, write_report
from sentdesk.messages import UserError
from sentdesk.project import SUFFIX, Project
from sentdesk.tables.table import find_column
from sentdesk.text.dates import ORDERS

_SETTLED_IN_A_PROJECT = ("model", "text_column", "label_column", "label_map", "sheet", "encoding")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", type=Path, required=True, metavar="OUT", help="an .xlsx or .html file")
    add("--group-by", metavar="C", help="the column to compare shares by (default: guessed)")
    add("--date-column", metavar="C", help="the column of dates (default: guessed)")
    add("--date-order", choices=ORDERS, help="how to read 03/04/2026 (default: only as the column proves)")
    add("--period", choices=GRAINS, help="the trend's step (default: by the span of the dates)")
    add("--focus", metavar="LABEL", help="the label to rank and follow (default: negative or offensive)")
    add("--language", choices=["en", "ja"], default="en", help="the report's language")
    options.add_file_options(parser)
    parser.epilog = f"FILE may also be a project ({SUFFIX}), with its corrections, topics and spot check."


def run(arguments: argparse.Namespace) -> None:
    check_target(arguments.output, [arguments.file])
    with options.start_workers(arguments) as workers, _project(arguments) as project:
        choices = _choices(arguments, project)
        _check_dates(arguments, project, choices)
        run_job(classify(project, workers))
        report = run_job(write_report(project, workers, arguments.output, choices, voice=_voice(arguments.language)))
    if trend := report.analysis.trend:
        say(*(note.text for note in wording.date_notes(trend)))
        if State.AMBIGUOUS in trend.undated:
            say(f"Include them with --date-order {' or '.join(trend.orders)}.")


@contextmanager
def _project(arguments: argparse.Namespace) -> Iterator[Project]:
    if arguments.file.suffix.lower() == SUFFIX:
        for option in filter(vars(arguments).get, _SETTLED_IN_A_PROJECT):
            raise UserError("A project has its own --{option}. Leave the option out.", option=option.replace("_", "-"))
        with Project.open(arguments.file) as project:
            if is_unfinished(project):
                raise UserError("{name} is only partly imported. Open it in the window first.", name=project.name)
            yield project
        return
    table, folder = options.open_with_model(arguments)
    with (
        tempfile.TemporaryDirectory() as scratch,
        run_job(import_table(table, Path(scratch, table.path.stem + SUFFIX))) as project,
    ):
        say(*table.notices)
        use_model(project, folder)
        yield project


def _choices(arguments: argparse.Namespace, project: Project) -> Choices:
    choices, titles = Choices.of(project), column_titles(project.columns)

    def column(named: str | None, guessed: int | None, role: str, option: str) -> int | None:
        if named is not None:
            return find_column(titles, named, arguments.file.name)
        if guessed is not None:
            say(f"{role}: {titles[guessed]} (change it with {option})")
        return guessed

    if arguments.focus and arguments.focus not in project.labels:
        known = ", ".join(project.labels)
        raise UserError("There is no label {name}. Give --focus one of {known}.", name=arguments.focus, known=known)
    group_column = column(arguments.group_by, choices.group_column, "Grouped by", "--group-by")
    date_column = column(arguments.date_column, choices.date_column, "Date column", "--date-column")
    if date_column != choices.date_column:
        choices = replace(choices, date_order=None, grain=None)
    order, grain = arguments.date_order or choices.date_order, arguments.period or choices.grain
    return Choices(group_column, date_column, grain, order, arguments.focus or choices.focus)


def _check_dates(arguments: argparse.Namespace, project: Project, choices: Choices) -> None:
    """A column that was asked for and gives no date at all is refused before the rows are classified."""
    if arguments.date_column is None or choices.date_column is None:
        return
    dates = Columns(project).dates(choices.date_column, choices.date_order)
    if State.READ in dates.states:
        return
    if State.AMBIGUOUS in dates.states:
        raise UserError(
            "In {column}, day and month cannot be told apart. Add --date-order {orders}.",
            column=arguments.date_column,
            orders=" or ".join(dates.orders),
        )
    raise UserError(
        "{column} holds no date that can be read. Name another --date-column.", column=arguments.date_column
    )


def _voice(language: str) -> wording.Voice:
    if language == "en":
        return wording.Voice()
    from sentdesk.ui.insights.voice import voice_without_window

    return voice_without_window(language)
