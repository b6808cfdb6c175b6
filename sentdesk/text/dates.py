"""A date as people write it. It counts on the day written: the clock and the time zone are ignored."""

import re
from datetime import date, timedelta
from typing import Literal, NamedTuple, TypeAlias

from sentdesk.text.normalise import fold

Order: TypeAlias = Literal["ymd", "dmy", "mdy"]
ORDERS: tuple[Order, ...] = ("ymd", "dmy", "mdy")

_LONGEST = 100  # characters: a longer cell is prose, which is slow to search
_YEARS = range(1971, 2100)  # outside lie typing slips and placeholders, such as 1970-01-01 and 9999-12-31
_ERAS = {"令": 2018, "r": 2018, "平": 1988, "h": 1988, "昭": 1925, "s": 1925}  # the year before each began
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_EXCEL_ZERO, _UNIX_ZERO = date(1899, 12, 30), date(1970, 1, 1)

_CLOCK = re.compile(r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[+-]\d\d:?\d\d)?")
_DASHES = str.maketrans("‐‑–—−ー", "------")
_MONTH_DAY = r"\s*[年/.-]\s*(\d\d?)(?:\s*[月/.-]\s*(\d\d?)(?!\d)|\s*月|$)"
_ERA_DATE = re.compile(r"(?<![a-z])(令和?|平成?|昭和?|[rhs])\.?\s*(\d\d?|元)" + _MONTH_DAY)
_YEAR_FIRST = re.compile(r"(?<![\d/.-])(\d{4}|\d\d(?=年))" + _MONTH_DAY)
_THREE_NUMBERS = re.compile(r"(?<![\d/.-])(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d?)(?![\d/])")
_PACKED = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)?(?:[ t_]?\d{4}(?:\d\d)?z?|\s.*)?")
_NUMBER = re.compile(r"\d{1,13}(?:[.,]\d+)?")
_MONTH_NAME = rf"(?<![a-z])(?P<month>{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?(?![a-z])\.?"
_DAY = r"(?<!\d)(?P<day>\d\d?)(?:st|nd|rd|th)?"
_NAMED = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<year>\d{{4}})[ /-]{_MONTH_NAME}[ /-]{_DAY}(?!\d)",
        rf"{_DAY}[ ./-]*{_MONTH_NAME}[ ,/-]*(?P<year>\d{{4}}|\d\d)(?!\d)",
        rf"{_MONTH_NAME}[ /-]*{_DAY}[ ,/-]+(?:[a-z]{{3}} )?(?P<year>\d{{4}})(?!\d)",
        rf"{_MONTH_NAME}[ ,/-]*(?P<year>\d{{4}})(?!\d)",
    )
]


class Reading(NamedTuple):
    days: dict[Order, date]  # what the cell means under each order that it allows; empty if it is no date
    depends_on_order: bool = False
    month_only: bool = False


def without_clock(cell: str) -> str:
    return (_CLOCK.sub(" ", cell) if ":" in cell else cell).strip()


def read_date(cell: str) -> Reading:
    if len(cell) > _LONGEST:
        return Reading({})
    text = " ".join(without_clock(fold(cell)).translate(_DASHES).split()).lstrip("'")
    if found := _PACKED.fullmatch(text):
        return _certain(int(found[1]), int(found[2]), found[3])
    if found := _ERA_DATE.search(text):
        return _certain(_ERAS[found[1][0]] + (1 if found[2] == "元" else int(found[2])), int(found[3]), found[4])
    if found := _YEAR_FIRST.search(text):
        return _certain(_full_year(found[1]), int(found[2]), found[3])
    if _NUMBER.fullmatch(text):
        return _serial(int(re.split("[.,]", text)[0]))
    if found := _THREE_NUMBERS.search(text):
        return _in_any_order(found[1], found[3], found[4])
    for pattern in _NAMED:
        if found := pattern.search(text):
            month = _MONTHS.index(found["month"]) + 1
            return _certain(_full_year(found["year"]), month, found.groupdict().get("day"))
    return Reading({})


def _serial(number: int) -> Reading:
    """Excel's count of days, or seconds or milliseconds since 1970."""
    if number < 100_000:
        day = _EXCEL_ZERO + timedelta(days=number)
    elif 10**9 <= number < 10**10 or number >= 10**12:
        day = _UNIX_ZERO + timedelta(seconds=number if number < 10**10 else number // 1000)
    else:
        return Reading({})
    return _certain(day.year, day.month, str(day.day))


def _in_any_order(first: str, second: str, third: str) -> Reading:
    days: dict[Order, date | None] = {
        "ymd": _date(_full_year(first), int(second), int(third)),
        "dmy": _date(_full_year(third), int(second), int(first)),
        "mdy": _date(_full_year(third), int(first), int(second)),
    }
    return Reading({order: day for order, day in days.items() if day}, depends_on_order=True)


def _certain(year: int, month: int, day: str | None) -> Reading:
    found = _date(year, month, int(day or 1))
    return Reading(dict.fromkeys(ORDERS, found), month_only=day is None) if found else Reading({})


def _full_year(digits: str) -> int:
    if len(digits) != 2:
        return int(digits)
    return int(digits) + (2000 if int(digits) < 70 else 1900)


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if year in _YEARS else None
    except ValueError:
        return None
