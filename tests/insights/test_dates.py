import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sentdesk.insights.dates import State, read_dates
from sentdesk.insights.periods import natural_grain, period_groups


def days(dates):
    return dates.days.astype(str).tolist()


def test_one_cell_settles_the_order_of_its_column():
    day_first, month_first = read_dates(["03/04/2026", "25/04/2026"]), read_dates(["03/04/2026", "4/25/2026"])
    assert (days(day_first), day_first.order) == (["2026-04-03", "2026-04-25"], "dmy")
    assert (days(month_first), month_first.order) == (["2026-03-04", "2026-04-25"], "mdy")


def test_an_open_order_is_never_guessed():
    dates = read_dates(["03/04/2026", "05/05/2026", "2026-04-25", "", " ", "soon"])
    assert days(dates) == ["NaT", "2026-05-05", "2026-04-25", "NaT", "NaT", "NaT"]
    assert dates.states.tolist() == [State.AMBIGUOUS, 0, 0, State.EMPTY, State.EMPTY, State.UNREADABLE]
    assert (dates.order, dates.orders) == (None, ("dmy", "mdy"))


def test_a_column_in_both_orders_holds_back_what_could_be_either():
    assert days(read_dates(["25/04/2026", "04/25/2026", "03/04/2026"])) == ["2026-04-25", "2026-04-25", "NaT"]


def test_a_chosen_order_is_not_swapped_to_fit():
    dates = read_dates(["03/04/2026", "25/04/2026"], "mdy")
    assert days(dates) == ["2026-03-04", "NaT"]
    assert dates.states[1] == State.UNREADABLE


def test_a_short_year_could_come_first_or_last():
    assert read_dates(["26/07/06", "26/07/25"]).states.tolist() == [State.AMBIGUOUS] * 2
    assert days(read_dates(["26/07/06", "26/07/25"], "ymd")) == ["2026-07-06", "2026-07-25"]


def test_short_gaps_are_kept_and_a_long_one_is_shown_once():
    dates = read_dates(["2026-01-31", "2026-04-01", "2062-04-01", ""])
    periods = period_groups(dates.days, "month")
    assert periods.names == ["2026-01", "2026-02", "2026-03", "2026-04", "2026-05", "2062-04"]
    assert periods.codes.tolist() == [0, 3, 5, -1]


def test_the_grain_suits_the_span():
    start = np.datetime64("2026-01-01")
    assert [natural_grain(start + np.arange(span)) for span in (0, 14, 60, 400)] == ["day", "day", "week", "month"]


@given(st.lists(st.dates().filter(lambda day: day.year > 1), min_size=1, max_size=8))
def test_a_week_runs_from_its_monday(some):
    periods = period_groups(np.array(some, "datetime64[D]"), "week")
    for day, code in zip(some, periods.codes, strict=True):
        assert np.datetime64(periods.names[code]) == np.datetime64(day) - day.weekday()
