"""The analyst's dictionary as a spreadsheet of two columns: a word, and what it counts as."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from sentdesk.messages import UserError
from sentdesk.saving import refuse_overwriting
from sentdesk.tables.lists import read_rows, write_rows
from sentdesk.tables.spellings import spelling, usual_label
from sentdesk.text.spans import Polarity
from sentdesk.ui.review.dictionary import LONGEST_PHRASE

_SPELLINGS: dict[Polarity, str] = {
    "positive": "positive p + ポジティブ",
    "negative": "negative n - − ネガティブ",
    "abusive": "abusive offensive ! 暴言",
    "nothing": "nothing neutral none e なし",
}
_POLARITIES = {word: polarity for polarity, words in _SPELLINGS.items() for word in words.split()}


def read_entries(path: Path) -> dict[str, Polarity]:
    """All of the file's entries, or an error that names the first bad row."""
    entries: dict[str, Polarity] = {}
    for number, cells in enumerate(read_rows(path), 1):
        phrase, kind = (cell.strip() for cell in [*cells, ""][:2])
        polarity = _POLARITIES.get(usual_label(kind, plain_only=True) or spelling(kind))
        if polarity and 0 < len(phrase) <= LONGEST_PHRASE:
            entries[phrase] = polarity
        elif number > 1 or polarity:  # the first row may be a header
            raise _bad_row(path, number)
    if not entries:
        raise _bad_row(path, 1)
    return entries


def write_entries(path: Path, entries: Mapping[str, Polarity], sources: Iterable[Path]) -> None:
    refuse_overwriting(path, sources)
    write_rows(path, [("word", "polarity"), *entries.items()])


def _bad_row(path: Path, number: int) -> UserError:
    return UserError(
        "Row {number:,} of {name} is not a dictionary entry. Put a word in the first column, and positive, negative, "
        "abusive or nothing in the second.",
        number=number,
        name=path.name,
    )
