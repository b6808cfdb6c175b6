from math import comb

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentdesk.insights.breakdown import Breakdown, Groups, Labelled, column_groups
from sentdesk.insights.changes import find_changes, latest_window, rise_p_value
from sentdesk.insights.periods import period_groups
from tests.insights.shop import SENTIMENT, shop_frame


def fisher(earlier_hits, earlier_total, hits, total):
    all_hits = earlier_hits + hits
    ways = sum(comb(total, more) * comb(earlier_total, all_hits - more) for more in range(hits, all_hits + 1))
    return ways / comb(earlier_total + total, all_hits)


def changes_of(frame, codes, labels=(2,), topics=None):
    rows = Labelled(SENTIMENT, frame.index.to_numpy(), codes)
    trend = rows.by(period_groups(frame["day"].to_numpy().astype("datetime64[D]"), "month"))
    compared = {"all": rows.together(), "group": rows.by(column_groups(frame["product"]))}
    if topics is not None:
        compared |= dict.fromkeys(("topic", "mentions"), rows.by(Groups(["a", "b", "c"], topics)))
    return find_changes(trend, latest_window(trend), compared, labels)


@given(st.integers(1, 300), st.integers(1, 300), st.floats(0, 1), st.floats(0, 1))
def test_the_p_value_is_fishers(earlier_total, total, earlier_share, share):
    counts = round(earlier_share * earlier_total), earlier_total, round(share * total), total
    rose = counts[2] * earlier_total > counts[0] * total
    assert rise_p_value(*counts) == pytest.approx(fisher(*counts) if rose else 1, rel=1e-8)


def test_corrected_p_values_are_holms(frame):
    june, bad = frame["day"].dt.month == 6, frame["code"] == 2
    groups = {"All rows": pd.Series(True, frame.index)} | {name: frame["product"] == name for name in frame["product"]}
    sides = {name: [rows & ~june & bad, rows & ~june, rows & june & bad, rows & june] for name, rows in groups.items()}
    raw = pd.Series({name: fisher(*(int(side.sum()) for side in counts)) for name, counts in sides.items()})
    corrected = (raw.sort_values() * np.arange(7, 0, -1)).cummax()

    changes = changes_of(frame, frame["code"].to_numpy())

    assert changes.comparisons == 7
    assert {str(rise.name): rise.p_value for rise in changes.rises} == pytest.approx(
        dict(corrected[corrected <= 0.025])
    )
    assert changes.rises[0].name == "ケトル"


@pytest.mark.parametrize("labels", [(2,), (0, 1, 2)])
def test_shuffled_labels_raise_an_alarm_in_at_most_five_runs_of_a_hundred(labels):
    frame, random = shop_frame(3000), np.random.default_rng(1)
    frame["product"] += random.integers(0, 5, len(frame)).astype(str)
    topics = random.integers(-1, 3, len(frame))
    alarms = [bool(changes_of(frame, random.permutation(frame["code"]), labels, topics).rises) for _ in range(100)]
    assert sum(alarms) <= 5


def test_a_complaint_that_was_always_bitter_is_found_when_it_spreads():
    frame = shop_frame(planted=False)
    june, bad = frame["day"].dt.month == 6, frame["code"] == 2
    topics = np.where(bad & (june | (frame.index % 10 == 0)), 0, -1)
    (rise,) = changes_of(frame, frame["code"].to_numpy(), topics=topics).rises
    assert (rise.kind, rise.name, rise.latest.total) == ("mentions", "a", june.sum())
    assert rise.latest.ids.tolist() == frame.index[june & bad].tolist()


@pytest.mark.parametrize(
    ("sizes", "window"),
    [
        ([40], None),
        ([40, 0, 40], ([2], [0])),
        ([40, 40, 40, 3], ([2, 3], [0, 1])),
        ([40] * 15, ([14], list(range(2, 14)))),
    ],
)
def test_the_latest_period_takes_in_a_stub_and_looks_back_twelve(sizes, window):
    periods = np.repeat(np.arange(len(sizes)), sizes)
    trend = Breakdown(list(map(str, sizes)), ["x"], np.arange(len(periods)) + 1, periods, np.zeros_like(periods))
    assert latest_window(trend) == window
