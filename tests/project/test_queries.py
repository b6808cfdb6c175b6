import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentdesk.predictions import Predictions
from sentdesk.project import Filter, Query, Sort, View
from sentdesk.project.rows import searchable
from sentdesk.text.normalise import fold


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        (Query(View.LABEL, "negative"), [2, 5]),
        (Query(View.TO_CHECK), [4, 2]),
        (Query(View.TO_CHECK, "negative"), [2]),
        (Query(View.STARS_DISAGREE), [2, 4]),
        (Query(View.NO_TEXT), [3]),
        (Query(search="配送"), [1, 2]),
        (Query(search="ガラス\u3000ＯＫ"), [4, 5]),
        (Query(search="%' OR 1"), []),
        (Query(filters=(Filter(4, frozenset({"mug", ""})),)), [1, 3, 5]),
        (Query(filters=(Filter(4, contains="TO"),)), [2]),
        (Query(filters=(Filter(3, low=0, high=1000), Filter("text", contains="配送"))), [2]),
        (Query(filters=(Filter("confidence", low=0.7), Filter("id", high=4))), [1]),
        (Query(sort=Sort("label")), [1, 4, 2, 5, 3]),
        (Query(sort=Sort("confidence", descending=True)), [1, 5, 2, 4, 3]),
        (Query(sort=Sort(1)), [4, 5, 3, 1, 2]),
        (Query(sort=Sort(2)), [4, 5, 2, 1, 3]),
        (Query(sort=Sort(3, descending=True)), [1, 4, 2, 5, 3]),
        (Query(sort=Sort(4)), [4, 1, 5, 2, 3]),
        (Query(sort=Sort(4, descending=True)), [2, 1, 5, 4, 3]),
        (Query(only_ids=[5, 1, 2], search="が"), [5, 1, 2]),
    ],
)
def test_queries(project, query, ids):
    assert project.query(query).tolist() == ids


def test_counts_follow_edits(project):
    project.set_labels([2, 4], "neutral")
    counts = project.counts()
    assert counts.labels == {"positive": 1, "neutral": 2, "negative": 1}
    assert all(count == len(project.query(Query(view))) for view, count in counts.views.items())
    assert (counts.views[View.CHECKED], counts.views[View.TO_CHECK], project.new_label_count()) == (2, 0, 2)


def test_search_sees_notes_and_new_rows(project):
    assert project.query(Query(search="配送")).tolist() == [1, 2]
    project.set_note(4, "配送業者に確認")
    project.append_rows([["配送は普通", "", "", "", ""]])
    assert project.query(Query(search="配送")).tolist() == [1, 2, 4, 6]


def test_same_text(project):
    assert (project.same_text(4).tolist(), project.same_text(3).tolist()) == ([5], [])


def test_spot_check_grows_without_changing(project):
    first = project.extend_spot_check(2).tolist()
    whole = project.extend_spot_check(100).tolist()
    assert (whole[:2], sorted(whole)) == (first, [1, 2, 4, 5])
    assert project.query(Query(View.SPOT_CHECK)).tolist() == whole


def test_a_new_version_never_replaces_the_analysts_label(project):
    project.set_labels([1], "neutral")
    version = project.add_version("second", project.labels, files={"card.json": b"{}"}, edit_count=project.edit_count)
    negative = Predictions(np.float32([[0, 0, 1]] * 4), np.zeros(4, np.uint8))
    project.store_predictions(version.id, project.unclassified(version.id), negative)
    project.activate(version.id)
    assert project.final_labels().tolist() == [1, 2, -1, 2, 2]
    assert (project.query(Query(View.CHANGED)).tolist(), project.new_label_count()) == ([1, 4], 0)
    assert project.version_files(version.id) == {"card.json": b"{}"}
    assert (project.version_file(version.id, "card.json"), project.version_file(1, "card.json")) == (b"{}", None)
    project.activate(1)
    assert project.final_labels().tolist() == [1, 2, -1, 0, 2]


def test_another_models_labels_and_threshold(project):
    project.set_labels([1], "neutral")
    version = project.add_version("abuse", ["offensive", "not-offensive"])
    project.activate(version.id)
    project.store_predictions(version.id, [2], Predictions(np.float32([[0.3, 0.7]]), np.zeros(1, np.uint8)))
    assert project.labels == ["offensive", "not-offensive", "neutral"]
    project.rename_label("offensive", "rude")
    project.set_threshold(0.2)
    assert [row.label for row in project.rows([1, 2])] == ["neutral", "rude"]


def test_merged_labels_sum_their_probabilities(project):
    project.merge_labels("neutral", "negative")
    row = project.row(4)
    assert (project.labels, row.predicted, row.confidence) == (["positive", "negative"], "negative", pytest.approx(0.6))


@given(st.text("aＡｶﾞカ\u3099e\u0301…㈱①Ω\u212a\u3000ﾡￂ\u20d0", max_size=30))
def test_the_quick_fold_is_the_plain_one(text):
    assert searchable(text) == fold(text).strip().encode()
