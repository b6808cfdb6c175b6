"""The analyst's choices for a file, remembered for the next one with the same header."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from sentdesk.cells import Roles
from sentdesk.paths import data_folder
from sentdesk.saving import read_list, replacing
from sentdesk.tables.table import Table

KEPT = 100


class Choices(NamedTuple):
    roles: Roles
    label_map: dict[str, str | None]
    model: str | None  # a bundled name or a folder; None for the analyst's own labels
    proposed: str | None = None  # the model that the text suggested then


def recall_choices(table: Table) -> Choices | None:
    for stored in read_list(_path()) if table.header_line else ():
        if stored["header"] == table.header:
            return Choices(Roles.from_json(stored["roles"]), stored["label_map"], stored["model"], stored["proposed"])
    return None


def remember_choices(table: Table, choices: Choices) -> None:
    if not table.header_line:  # files without one have nothing in common
        return
    latest: dict[str, Any] = {**choices._asdict(), "roles": asdict(choices.roles), "header": table.header}
    others = [stored for stored in read_list(_path()) if stored["header"] != table.header]
    with replacing(_path()) as partial:
        partial.write_text(json.dumps([latest, *others][:KEPT]), encoding="utf-8")


def _path() -> Path:
    return data_folder() / "import-choices.json"
