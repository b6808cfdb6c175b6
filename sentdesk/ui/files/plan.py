"""How a file is to be imported: the guesses, or what the analyst chose for the last file like it."""

from typing import NamedTuple

from sentdesk.models.card import find_model, read_card
from sentdesk.tables import Table
from sentdesk.tables.choices import recall_choices
from sentdesk.tables.kinds import Kind, kind
from sentdesk.text.language import propose_model


class Plan(NamedTuple):
    table: Table
    model: str | None = None  # a bundled name; None for the analyst's own labels


def propose(table: Table) -> Plan:
    choices = recall_choices(table)
    if choices:
        table = table.with_roles(choices.roles)
    model = propose_model(table.sample_texts())
    if choices and choices.proposed == model:  # the same header may hold another language this time
        return with_model(table, choices.model, choices.label_map)
    plan = with_model(table, model)
    # A column of labels such as delivery and price is a label set of its own. One of 0 and 1 has to be asked about.
    typed = {label for label in table.typed_labels(table.sample()) if label.strip()}
    words = all(kind(label) is Kind.WORDS and len(label.encode()) > 3 for label in typed)
    if len(typed) > 1 and words and not any(map(plan.table.label_map.knows, typed)):
        return with_model(table, None)
    return plan


def with_model(table: Table, model: str | None, label_map: dict[str, str | None] | None = None) -> Plan:
    labels = read_card(find_model(model)).labels if model else None
    return Plan(table.with_labels(labels, label_map or {}), model)
