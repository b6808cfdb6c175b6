from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentdesk.text.dates import ORDERS, read_date

SIXTH_OF_JULY = [
    *("2026-07-06", "2026-07-06T23:59:59.123Z", "2026-07-06 09:07:30+09:00", "2026/7/6", "2026.7.6", "2026. 7. 6."),
    *("2026/7/6 9:07", "2026/07/06 午後 3:05", "2026/7/6(月) 15:05", "２０２６／７／６", " '2026/7/6 ", "2026‐07‐06"),
    *("2026年7月6日", "2026年 7月 6日（月）午後3時5分", "26年7月6日", "2026年7月6日に日本でレビュー済み"),
    *("R8.7.6", "r08/07/06", "Ｒ８．７．６", "令和8年7月6日", "令8.7.6", "㋿8年7月6日", "R8.7.6 午後3:05"),
    *("46209", "46209.75", "46209,75", "20260706", "20260706153000", "20260706T153000Z", "1783339200", "1783339200000"),
    *("July 6, 2026", "Jul. 6th 2026 3:05 PM", "6 July 2026", "06-Jul-26", "2026-Jul-06"),
    *("Mon, 06 Jul 2026 09:07:30 GMT", "Mon Jul 06 09:07:30 +0000 2026"),
]


@pytest.mark.parametrize("cell", SIXTH_OF_JULY)
def test_a_date_as_people_write_it(cell):
    assert read_date(cell) == (dict.fromkeys(ORDERS, date(2026, 7, 6)), False, False)


@pytest.mark.parametrize(("cell", "day"), [("令和元年5月1日", date(2019, 5, 1)), ("H31.4.30", date(2019, 4, 30))])
def test_eras(cell, day):
    assert set(read_date(cell).days.values()) == {day}


@pytest.mark.parametrize("cell", ["2026年7月", "2026-07", "202607", "July 2026", "R8.7"])
def test_a_month_with_no_day(cell):
    assert read_date(cell) == (dict.fromkeys(ORDERS, date(2026, 7, 1)), False, True)


@pytest.mark.parametrize(
    "cell",
    ["", "不明", "3日前", "7月6日", "7/6", "15:05", "5", "2026", "2026/2/30", "2026/13/1", "9999-12-31", "2026/7/123"],
)
def test_what_is_no_date(cell):
    assert not read_date(cell).days


def test_day_and_month_are_left_open():
    reading = read_date("03/04/2026 10:00")
    assert reading.days == {"dmy": date(2026, 4, 3), "mdy": date(2026, 3, 4)}
    assert reading.depends_on_order


@given(st.text("0123456789０９٣²/.-:, 年月日Rr令和元julT", max_size=20))
def test_any_cell_gives_plausible_days_or_none(cell):
    assert all(1970 < day.year < 2100 for day in read_date(cell).days.values())
