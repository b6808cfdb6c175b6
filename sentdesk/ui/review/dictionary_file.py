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
    """All of the file's entries, or an error that names the first bad row. The columns may come in either order."""
    rows = [[cell.strip() for cell in cells if cell.strip()] for cells in read_rows(path)]
    kind = max((1, 0), key=lambda place: sum(bool(_polarity(cells[place])) for cells in rows if len(cells) > 1))
    entries: dict[str, Polarity] = {}
    header_passed = False
    for number, cells in enumerate(rows, 1):
        polarity = _polarity(cells[kind]) if len(cells) > 1 else None
        if polarity and len(cells[1 - kind]) <= LONGEST_PHRASE:
            entries[cells[1 - kind]] = polarity
        elif polarity or entries or header_passed:
            raise _bad_row(path, number)
        else:
            header_passed = len(cells) > 1  # a lone cell above it is a title
    if not entries:
        raise _bad_row(path, 1)
    return entries


def _polarity(typed: str) -> Polarity | None:
    return _POLARITIES.get(usual_label(typed, plain_only=True) or spelling(typed))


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
