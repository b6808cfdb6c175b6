"""Writing the report."""

from collections.abc import Iterable
from pathlib import Path

from sentdesk.insights.analysis import Analyser, Choices
from sentdesk.insights.breakdown import Name
from sentdesk.insights.report.contents import Report, compose
from sentdesk.insights.report.page import write_page
from sentdesk.insights.report.workbook import write_workbook
from sentdesk.insights.wording import Voice
from sentdesk.jobs.insights import read_texts
from sentdesk.jobs.progress import Job, Progress
from sentdesk.jobs.workers import Workers
from sentdesk.messages import Message, UserError
from sentdesk.project import Ids, Project
from sentdesk.saving import refuse_overwriting, replacing

WRITERS = {".xlsx": write_workbook, ".html": write_page, ".htm": write_page}
_ALL_ROWS = Message("All rows")
_ENGLISH = Voice()


def check_target(target: Path, sources: Iterable[Path]) -> None:
    if target.suffix.lower() not in WRITERS:
        raise UserError("A report is an .xlsx or an .html file. Give {name} one of those endings.", name=target.name)
    refuse_overwriting(target, sources)


def write_report(
    project: Project,
    workers: Workers,
    target: Path,
    choices: Choices,
    ids: Ids | None = None,
    filter_title: Name = _ALL_ROWS,
    voice: Voice = _ENGLISH,
) -> Job[Report]:
    check_target(target, [*project.sources, project.path])
    ids = project.all_ids() if ids is None else ids
    if not (project.final_labels(ids) >= 0).any():
        raise UserError("No row has a label, so there is nothing to report. Check the filter and the text column.")
    with replacing(target) as partial:
        yield from read_texts(project, workers)
        stage = Message("Writing the report")
        yield Progress(stage)
        analyser = Analyser(project)
        analysis = analyser.analyse(ids, choices)
        words = analyser.words(analysis.rows)
        if words is None or analysis.topics is None:
            raise UserError("The project changed while the report was being made. Save the report again.")
        report = compose(project, analysis, words, filter_title, voice)
        WRITERS[target.suffix.lower()](report, partial)
        yield Progress(stage)  # a last chance to cancel, before the file is put in place
    return report
