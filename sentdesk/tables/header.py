"""Finding the header among a sheet's first rows."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median

from sentdesk.cells import Cell, shown
from sentdesk.tables.kinds import TEXT, Kind, is_column_name, is_opinion, is_question, is_sentence, kind, name_words
from sentdesk.tables.source import is_blank

SEARCHED = 30
_HIRAGANA = re.compile("[ぁ-ゖ]")
_IDENTIFIER = re.compile(r"[A-Za-z][A-Za-z_]{0,19}\d?")
_VALUES = (Kind.NUMBER, Kind.DATE, Kind.LINK)


def usual_kinds(rows: Sequence[Sequence[Cell]]) -> dict[int, Kind]:
    """The commonest kind of each column that has any cells."""
    counts: dict[int, Counter[Kind]] = {}
    for row in rows:
        for column, cell in enumerate(row):
            if not is_blank(cell):
                counts.setdefault(column, Counter())[kind(cell)] += 1
    return {column: kinds.most_common(1)[0][0] for column, kinds in counts.items()}


def ends_in_values(rows: Sequence[Sequence[Cell]], end: int) -> bool:
    """Whether every row starts (0) or ends (-1) with a number, a code, a label or the like."""
    return all(kind(row[end]) not in (Kind.WORDS, Kind.BLANK) for row in rows)


def find_header(rows: Sequence[Sequence[Cell]]) -> int | None:
    """Its index. What lies above is dropped, so the search ends at the first row that could be data."""
    filled = [{column: cell for column, cell in enumerate(row) if not is_blank(cell)} for row in rows[: SEARCHED + 70]]
    if max(map(len, filled)) == 1:
        return _find_lone_header([shown(*cells.values()) for cells in filled])
    lower = len(filled) // 2
    usual_count = median(map(len, filled[lower:]))
    best, best_score = None, 0.0
    for index, cells in enumerate(filled[:SEARCHED]):
        below = rows[max(index + 1, min(lower, SEARCHED)) : len(filled)]
        kinds = usual_kinds(below)
        beside_index = 0 not in cells and len(cells) + 1 == usual_count
        full = beside_index or len(cells) >= max(min(2, usual_count), usual_count / 2)
        if _is_condition(cells):
            continue
        score = _header_score(cells, kinds, below) if full else 0
        if score > best_score:
            best, best_score = index, score
        elif not score and _could_be_data(cells, kinds, usual_count, after_header=best is not None):
            break
    return best


def _find_lone_header(lines: list[str]) -> int | None:
    for index, line in enumerate(lines[:4]):
        if is_sentence(line) and not is_question(line):
            break
        words = name_words(line)
        # Alone in its column, a short review can look like a name, so only a name for text counts.
        if is_column_name(line) and TEXT.search(words) and not _is_title(lines[index : index + 2]):
            return index
    name, *texts = lines
    if texts and _IDENTIFIER.fullmatch(name) and not is_opinion(name_words(name)) and not any(map(str.isascii, texts)):
        return 0
    return None


def _is_title(lines: list[str]) -> bool:
    return len(lines) == 2 and bool(TEXT.fullmatch(name_words(lines[1])))


def _header_score(cells: dict[int, Cell], kinds: dict[int, Kind], below: Sequence[Sequence[Cell]]) -> float:
    """0 unless something speaks for a header and little against."""
    names = sum(is_column_name(cell) and kind(cell) is not Kind.LABEL for cell in cells.values())
    contrasts = against = wordy = 0
    for column, cell in cells.items():
        own, usual = kind(cell), kinds.get(column)
        if own is Kind.LABEL:  # `offensive` can head a column too
            against += not names and usual is not Kind.NUMBER
        elif own in _VALUES:
            against += not is_column_name(cell)
        elif own is Kind.WORDS and is_sentence(shown(cell)) and not is_question(shown(cell)):
            against += usual is Kind.WORDS
        elif usual not in (None, own, Kind.WORDS):
            contrasts += 1
        elif own is usual is Kind.WORDS and not is_column_name(cell) and not is_question(shown(cell)):
            wordy += len(shown(cell).split()) > 3 or is_opinion(name_words(shown(cell)))
        elif own is usual is Kind.CODE:
            against += len(shown(cell)) > 3  # Q1 is a name, TA_HL100 a value
    if not (against or names or contrasts or wordy):
        contrasts = _shorter_than_all(cells, below)
    score = names + max(contrasts - wordy, 0) - 3 * against
    return score + len(cells) / 2 if score > 0 else 0


def _shorter_than_all(cells: dict[int, Cell], below: Sequence[Sequence[Cell]]) -> bool:
    """For a header of unknown names above words alone: no cell recurs, and one is far shorter than its column."""
    shorter = False
    for column, cell in cells.items():
        values = [shown(row[column]) for row in below if column < len(row) and not is_blank(row[column])]
        if cell in values or _HIRAGANA.search(shown(cell)) or is_opinion(name_words(shown(cell))):
            return False
        shorter |= len(values) > 1 and 2 * len(shown(cell)) < min(map(len, values))
    return shorter


def _could_be_data(cells: dict[int, Cell], kinds: dict[int, Kind], usual_count: float, after_header: bool) -> bool:
    fitting = all(kinds.get(column, kind(cell)) is kind(cell) for column, cell in cells.items())
    if after_header:
        return fitting or len(cells) >= usual_count
    return fitting and len(cells) >= usual_count


def _is_condition(cells: dict[int, Cell]) -> bool:
    """Such as `Exported:` and a date."""
    first, *others = (shown(cell).strip().endswith((":", "：")) for cell in cells.values())
    return first and others == [False]
