"""What a report says, whatever its format."""

from dataclasses import dataclass
from datetime import datetime

from sentdesk import __version__
from sentdesk.insights.analysis import Analysis
from sentdesk.insights.breakdown import Name
from sentdesk.insights.wording import Voice, labelled_rows, spot_check_facts
from sentdesk.insights.words import Word
from sentdesk.messages import Message
from sentdesk.project import Project


@dataclass(frozen=True)
class Report:
    title: str
    facts: list[tuple[str, str]]
    analysis: Analysis
    words: list[list[Word]]  # for each label
    voice: Voice


def compose(project: Project, analysis: Analysis, words: list[list[Word]], filter_title: Name, voice: Voice) -> Report:
    files = [source.name for source in project.sources] or [project.path.name]
    version = project.active_version
    model = Message("{name}, version {number}", name=version.name, number=version.id) if version else Message("None")
    checked = Message("{count:,} of {total:,} rows", count=len(analysis.checked), total=len(analysis.rows.ids))
    facts: list[tuple[Name, Name]] = [
        (Message("File"), ", ".join(files)),
        (Message("Filter"), filter_title),
        (Message("Rows"), labelled_rows(analysis)),
        (Message("Model"), model),
        (Message("Checked by the analyst"), checked),
        *spot_check_facts(analysis.spot_check, voice),
        (Message("Made"), f"{datetime.now():%Y-%m-%d %H:%M} · sentdesk {__version__}"),
    ]
    title = voice(Message("Insights: {name}", name=project.name))
    return Report(title, [(voice(name), voice(value)) for name, value in facts], analysis, words, voice)
