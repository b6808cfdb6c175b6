"""One SQLite file: rows, predictions, the edit log and model versions."""

from sentdesk.project.arrays import NO_LABEL, PENDING, AnyIds, Ids
from sentdesk.project.database import SUFFIX, DamagedProjectError
from sentdesk.project.edits import Change
from sentdesk.project.project import Project, Row
from sentdesk.project.query import Counts, Filter, Query, Sort, View
from sentdesk.project.versions import Version

__all__ = [
    "NO_LABEL",
    "PENDING",
    "SUFFIX",
    "AnyIds",
    "Change",
    "Counts",
    "DamagedProjectError",
    "Filter",
    "Ids",
    "Project",
    "Query",
    "Row",
    "Sort",
    "Version",
    "View",
]
