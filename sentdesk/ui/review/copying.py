"""Rows as text that a spreadsheet pastes as cells."""

import csv
import io
from collections.abc import Sequence

from sentdesk.jobs.progress import Job, Progress
from sentdesk.messages import Message, UserError
from sentdesk.project import Ids, Project
from sentdesk.ui.review.model import Column, cell_text

MOST_COPIED = 100_000
_CHUNK = 500


def tab_separated(project: Project, ids: Ids, columns: Sequence[Column]) -> Job[str]:
    from sentdesk.tables.exported import inert  # its package loads the spreadsheet readers

    if len(ids) > MOST_COPIED:
        raise UserError("The clipboard takes at most {limit:,} rows. Use Export for more.", limit=MOST_COPIED)
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for start in range(0, len(ids), _CHUNK):
        yield Progress(Message("Copying"), start, len(ids))
        for row in project.rows(ids[start : start + _CHUNK]):
            # Only a line feed gets a cell quoted, and a NUL would end the clipboard's text.
            cells = (cell_text(row, column).replace("\r\n", "\n").replace("\r", "\n") for column in columns)
            writer.writerow(inert(cell.replace("\0", "")) for cell in cells)
    return text.getvalue()
