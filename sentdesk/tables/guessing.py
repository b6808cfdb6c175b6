"""Which column holds the review, the label, the stars, the date and the key."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from sentdesk.cells import Cell, Roles, number, shown, star_count
from sentdesk.tables import kinds
from sentdesk.tables.kinds import Kind
from sentdesk.tables.source import is_blank
from sentdesk.tables.spellings import spelling, usual_label
from sentdesk.text.dates import read_date

MAX_OWN_LABELS = 9
_LOOKED_AT = 60  # cells of a column
_HIRAGANA = re.compile("[ぁ-ゖ]")
# How a shop words a listing or a reply.
_SELLERS_WORDS = re.compile(
    r"^【|(?:ご利用|ご購入|お買い上げ|ご宿泊|ご来店|ご意見)を?(?:いただき|頂き|くださり)|お待ち(?:して|申し上げ)|"
    r"^(?:Dear |Thank you for (?:your|taking|staying|choosing))|We(?: are|'re) (?:so |very )?sorry"
)


class Column:
    def __init__(self, index: int, name: str, cells: Sequence[Cell]) -> None:
        self.index = index
        self.name = kinds.name_words(name)
        self.cells = [cell for cell in cells if not is_blank(cell)]
        self.filled = len(self.cells) / max(len(cells), 1)
        self.distinct = len(set(self.cells)) / max(len(self.cells), 1)
        spread = self.cells[:: len(self.cells) // _LOOKED_AT + 1]
        self.values = list(map(shown, spread))
        self._kinds = Counter(map(kinds.kind, spread))

    def named(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(self.name))

    def share(self, *wanted: Kind) -> float:
        return sum(self._kinds[kind] for kind in wanted) / max(len(self.values), 1)

    @property
    def length(self) -> float:
        """In bytes, which weigh a kanji as about three letters."""
        return fmean(min(len(value.encode(errors="replace")), 300) for value in self.values)

    def text_score(self) -> float:
        """How much it looks like what customers wrote. Length alone misleads: names and replies are longer."""
        if not self.values:
            return 0.0
        prose = fmean(
            kinds.is_sentence(value) or 4 * len(_HIRAGANA.findall(value)) > len(value) > 6 for value in self.values
        )
        score = math.sqrt(self.length) * (0.2 + prose) * (0.05 + self.distinct**2) * (0.3 + self.filled)
        sellers = fmean(bool(_SELLERS_WORDS.search(value[:300])) for value in self.values)
        return score * (0.001 + self.share(Kind.WORDS) ** 2) * (1.05 - sellers) ** 2 * self._name_weight()

    def _name_weight(self) -> float:
        if self.named(kinds.REPLY):
            return 0.01
        if kinds.is_question(self.name) or "について" in self.name:
            return 3
        if self.named(kinds.NOT_TEXT) and not self.named(kinds.BODY):
            return 0.3 if self.named(kinds.TEXT) else 0.02
        if self.named(kinds.TITLE):
            return 0.02 if self.named(kinds.THING) else 0.3
        if self.named(kinds.TEXT) or self.named(kinds.PROS_OR_CONS):
            return 9 if self.named(kinds.BODY) else 6
        return 0.02 if self.named(kinds.THING) else 1


def describe_columns(names: Sequence[str], rows: Sequence[Sequence[Cell]]) -> list[Column]:
    return [Column(index, name, [row[index] for row in rows]) for index, name in enumerate(names)]


def guess_roles(columns: list[Column]) -> Roles:
    text = _text(columns)
    others = [column for column in columns if column.index not in text and column.values]
    label = _label(others)
    others = [column for column in others if column.index != label]
    return Roles(text, label, _stars(others), _date(others), _key(others))


def _text(columns: list[Column]) -> tuple[int, ...]:
    body = max(columns, key=Column.text_score)
    # In a download with no comments yet, the empty column is still the review, and the product's name is not.
    if not body.named(kinds.TEXT) and not body.named(kinds.TITLE) and body.text_score() < 1.5:
        empty = [c for c in columns if not c.values and c.named(kinds.TEXT)]
        body = next((c for c in empty if not any(map(c.named, (kinds.REPLY, kinds.NOT_TEXT, kinds.TITLE)))), body)
    worded = [c for c in columns if c is not body and c.share(Kind.WORDS) > 0.5 and not c.named(kinds.REPLY)]
    pair = [c for c in worded if c.named(kinds.PROS_OR_CONS)] if body.named(kinds.PROS_OR_CONS) else []
    titles = [c for c in worded if c.named(kinds.TITLE) and _is_review_title(c)]
    title = sorted(titles, key=lambda c: (not c.named(kinds.TEXT), abs(c.index - body.index)))[:1]
    return (*(c.index for c in title), *sorted(c.index for c in [body, *pair] if c not in title))


def _is_review_title(column: Column) -> bool:
    if column.named(kinds.THING) or "job" in column.name:
        return False
    # A product's title is long, and the same on many rows.
    return column.named(kinds.TEXT) or column.distinct > 0.5 or column.length < 16


def _label(columns: list[Column]) -> int | None:
    def fits(column: Column) -> bool:
        if column.named(kinds.LABEL):
            few = len({spelling(shown(cell)) for cell in column.cells}) <= MAX_OWN_LABELS and column.length < 40
            scored = any(0 < abs(number(value)) % 1 < 1 for value in column.values)
            return column.share(Kind.LABEL) > 0.5 or (few and not scored and not column.named(kinds.THING))
        meant = {usual_label(value, plain_only=True) for value in column.values} - {None}
        return column.share(Kind.LABEL) >= 0.7 and (len(meant) > 1 or not column.name)

    fitting = [column for column in columns if fits(column) and not re.search("pred|予測|自動", column.name)]
    return max(fitting, key=lambda c: (c.share(Kind.LABEL) > 0.5, c.named(kinds.LABEL))).index if fitting else None


def _stars(columns: list[Column]) -> int | None:
    def fits(column: Column) -> bool:
        if all("★" in value or "⭐" in value for value in column.values):
            return fmean(star_count(value) <= 10 for value in column.values) >= 0.8
        if not column.name:
            return set(column.values) <= set("12345") and column.distinct < 1 and len(set(column.values)) > 1
        named = column.named(kinds.STARS) and not column.named(kinds.NOT_STARS) and not column.named(kinds.LABEL)
        return named and fmean(star_count(value) <= 100 for value in column.values) >= 0.7

    fitting = list(filter(fits, columns))
    return max(fitting, key=lambda column: bool(re.search("総合|overall", column.name))).index if fitting else None


def _date(columns: list[Column]) -> int | None:
    def fits(column: Column) -> bool:
        if column.named(kinds.DATE):  # a bare number is a date only under such a name
            return fmean(bool(read_date(value).days) for value in column.values) >= 0.6
        return column.share(Kind.DATE) >= 0.8 and not column.named(kinds.KEY) and "version" not in column.name

    fitting = list(filter(fits, columns))
    return min(fitting, key=lambda c: (c.named(kinds.REPLY), c.named(kinds.LATER_DATE))).index if fitting else None


def _key(columns: list[Column]) -> int | None:
    def fits(column: Column) -> bool:
        if column.distinct < 0.98 or column.filled < 0.98 or column.named(kinds.OF_SOMEONE):
            return False
        if column.named(kinds.THING) and not column.named(kinds.TEXT):
            return False
        # Row numbers start again in the next download, where they would join different reviews.
        numbers = sorted(map(number, column.cells))
        if numbers[0] <= 2 and all(0 < after - before <= 2 for before, after in pairwise(numbers)):
            return False
        return (
            column.named(kinds.KEY)
            or column.share(Kind.LINK) == 1
            or (not column.name and column.share(Kind.CODE) == 1)
        )

    fitting = list(filter(fits, columns))
    return max(fitting, key=lambda c: (c.named(kinds.TEXT), c.share(Kind.LINK))).index if fitting else None
