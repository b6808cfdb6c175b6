import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentdesk.insights.analysis import Analyser, Choices
from sentdesk.insights.breakdown import Labelled, column_groups
from sentdesk.insights.dates import State
from sentdesk.insights.intervals import wilson
from tests.insights.shop import CHOICES, project_of, shop_frame

PERIOD_NAMES = {
    "day": lambda days: days.dt.strftime("%Y-%m-%d"),
    "week": lambda days: days.dt.to_period("W-SUN").dt.start_time.dt.strftime("%Y-%m-%d"),
    "month": lambda days: days.dt.strftime("%Y-%m"),
}


def assert_agrees(breakdown, frame, groups):
    expected = pd.crosstab(groups, frame["code"]).reindex(columns=range(len(breakdown.labels)), fill_value=0)
    found = {str(breakdown.names[group]): group for group in breakdown.occupied()}
    assert set(found) == set(expected.index)
    for name, group in found.items():
        assert breakdown.counts[group].tolist() == expected.loc[name].tolist()
        rows = frame[groups == name]
        assert breakdown.rows(group).tolist() == rows.index.tolist()
        for label in expected.columns:
            assert breakdown.rows(group, label).tolist() == rows.index[rows["code"] == label].tolist()
            assert breakdown.share(group, label).value == pytest.approx((rows["code"] == label).mean())


@pytest.mark.parametrize("grain", PERIOD_NAMES)
def test_every_count_agrees_with_pandas_on_final_labels_in_a_filter(project, frame, grain):
    project.set_labels(frame.index[::7].to_numpy(), "neutral")
    frame.loc[frame.index[::7], "code"] = 1
    frame = frame[frame["product"] != "鞄"].iloc[:500]

    analysis = Analyser(project).analyse(frame.index.to_numpy()[::-1], Choices(0, 1, grain))

    assert_agrees(analysis.overall, frame, pd.Series("All rows", frame.index))
    assert_agrees(analysis.groups.breakdown, frame, frame["product"])
    assert_agrees(analysis.stars.breakdown, frame, "★ " + frame["stars"].astype(str))
    assert_agrees(analysis.trend.periods, frame, PERIOD_NAMES[grain](frame["day"]))
    assert analysis.checked.tolist() == [row for row in frame.index if row % 7 == 1]


@given(st.integers(1, 10**6), st.floats(0, 1))
def test_wilson_bounds_solve_the_score_equation(total, share):
    value, low, high = wilson(round(share * total), total)
    assert 0 <= low <= value <= high <= 1
    for bound in (low, high):
        assert (value - bound) ** 2 == pytest.approx(1.959964**2 * bound * (1 - bound) / total, rel=1e-5, abs=1e-18)


def test_one_bad_review_of_two_does_not_top_the_list():
    cells = ["two"] * 2 + ["ten"] * 10 + ["sound"] * 1000 + ["poor"] * 200
    codes = np.array([1, 0] + [1] * 4 + [0] * 6 + [1] * 80 + [0] * 920 + [1] * 60 + [0] * 140)
    table = Labelled(["good", "bad"], np.arange(1, len(cells) + 1), codes).by(column_groups(cells))
    assert [table.names[group] for group in table.ranked(1)] == ["poor", "ten", "sound", "two"]


def test_width_case_and_spaces_do_not_split_a_group():
    names, codes = column_groups(["ケトル", "ｹﾄﾙ ", "", "Mug", "ＭＵＧ", "\u3000", "007", "7"])
    assert ([str(name) for name in names], codes.tolist()) == (
        ["ケトル", "(blank)", "Mug", "007", "7"],
        [0, 0, 1, 2, 2, 1, 3, 4],
    )


def test_rows_without_a_date_or_a_label_are_counted_and_can_be_opened(project):
    added = [["傘", "先週", 5, "良い"], ["傘", "", 5, "良い"], ["傘", "3/4/2026", "", "良い"], ["傘", "", 5, ""]]
    project.append_rows(added, ["positive"] * 3 + [None])
    analysis = Analyser(project).analyse(project.all_ids(), CHOICES)
    assert {state: (ids.tolist(), example) for state, (ids, example) in analysis.trend.undated.items()} == {
        State.UNREADABLE: ([1201], "先週"),
        State.EMPTY: ([1202], ""),
        State.AMBIGUOUS: ([1203], "3/4/2026"),
    }
    assert analysis.unlabelled.tolist() == [1204]
    assert (analysis.trend.periods.totals.sum(), analysis.stars.breakdown.totals.sum()) == (1200, 1202)


def test_new_rows_are_seen_by_an_analyser_that_has_read_the_columns(project):
    analyser = Analyser(project)
    analyser.analyse(project.all_ids(), CHOICES)
    project.append_rows([["帽子", "2026年7月", 1, "最悪"]], ["negative"])
    analysis = analyser.analyse(project.all_ids(), Choices(0, 1, "day"))
    assert "帽子" in analysis.groups.breakdown.names
    assert (analysis.trend.grain, analysis.trend.periods.names[-1]) == ("month", "2026-07")


@pytest.mark.parametrize(
    ("labels", "focus", "watched"),
    [
        (["positive", "neutral", "negative"], 2, [2]),
        (["not-offensive", "spam", "offensive"], 2, [2]),
        (["praise", "question", "bug"], 0, [0, 1, 2]),
    ],
)
def test_the_planted_rise_is_found_in_any_label_set(tmp_path, frame, labels, focus, watched):
    with project_of(tmp_path, frame, labels, model=False) as project:
        analysis = Analyser(project).analyse(project.all_ids(), CHOICES)
    assert (analysis.focus, analysis.watched) == (focus, watched)
    (rise,) = [rise for rise in analysis.changes.rises if rise.kind == "group"]
    kettles = frame[frame["product"] == "ケトル"]
    assert (rise.name, rise.label) == ("ケトル", 2)
    for tally, rows in ((rise.latest, kettles["day"].dt.month == 6), (rise.earlier, kettles["day"].dt.month < 6)):
        assert tally.total == rows.sum()
        assert tally.ids.tolist() == kettles.index[rows & (kettles["code"] == 2)].tolist()


def test_a_renamed_negative_is_still_the_focus(project):
    project.rename_label("negative", "不満")
    analysis = Analyser(project).analyse(project.all_ids(), CHOICES)
    assert analysis.rows.labels[analysis.focus] == "不満"


def test_an_earlier_period_can_be_judged(project):
    changes = Analyser(project).analyse(project.all_ids(), Choices(0, 1, period="2026-04")).changes
    assert (changes.window, changes.rises) == (([3], [0, 1, 2]), [])


def test_choices_start_from_a_guess_and_are_kept_without_the_period(project):
    assert Choices.of(project) == CHOICES
    Choices(None, 1, "week", "dmy", "neutral", "2026-04-06").keep(project)
    assert Choices.of(project) == Choices(None, 1, "week", "dmy", "neutral")


def test_a_column_that_never_repeats_is_not_guessed(tmp_path):
    frame = shop_frame(50).assign(product=[f"order {number}" for number in range(50)])
    with project_of(tmp_path, frame) as project:
        assert Choices.of(project).group_column is None


def test_an_empty_filter_gives_empty_figures(project):
    analysis = Analyser(project).analyse(np.zeros(0, np.int64), CHOICES)
    assert (analysis.overall.totals.tolist(), analysis.changes, analysis.stars) == ([0], None, None)
