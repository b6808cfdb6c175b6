"""Any run of edits, undos, redos and restarts matches a list of snapshots."""

import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sentdesk.cells import Roles
from sentdesk.project import Project, Query, Sort

IDS = st.lists(st.integers(1, 5), max_size=5)
PLACE = st.integers(0, 2)
STEPS = st.one_of(
    st.tuples(st.just("label"), IDS, st.none() | PLACE),
    st.tuples(st.just("note"), st.integers(1, 5), st.sampled_from(["", "call", "電話\x00"])),
    st.tuples(st.sampled_from(["rename", "merge"]), PLACE, PLACE),
    st.tuples(st.sampled_from(["undo", "undo", "redo", "restart"]), st.none(), st.none()),
)


@settings(max_examples=30)
@given(steps=st.lists(STEPS, min_size=8, max_size=25))
def test_edits_match_a_simple_model(tmp_path_factory, steps):
    project = Project.create(tmp_path_factory.mktemp("edits") / "p.sentdesk", ["text"], Roles((0,)))
    project.offer_labels(["a", "b", "c"])
    project.append_rows([["text"]] * 5, ["a", None, None, None, None])
    history, now = [(["a", "b", "c"], ["a", None, None, None, None], [""] * 5)], 0
    try:
        for number, (step, first, second) in enumerate(steps):
            names, labels, notes = history[now]
            if step == "label":
                label = None if second is None else names[second % len(names)]
                project.set_labels(first, label)
                labels = [label if row in first else old for row, old in enumerate(labels, 1)]
            elif step == "note":
                project.set_note(first, second)
                notes = [second if row == first else old for row, old in enumerate(notes, 1)]
            elif step in ("rename", "merge"):
                old, new = names[first % len(names)], f"n{number}" if step == "rename" else names[second % len(names)]
                (project.rename_label if step == "rename" else project.merge_labels)(old, new)
                names = list(dict.fromkeys(new if name == old else name for name in names))
                labels = [new if label == old else label for label in labels]
            elif step == "restart":
                project.close()
                project = Project.open(project.path)
            if (names, labels, notes) != history[now]:
                history[now + 1 :], now = [(names, labels, notes)], now + 1
            elif step == "undo" and project.undo():
                now -= 1
            elif step == "redo" and project.redo():
                now += 1
            rows = project.rows(project.all_ids())
            assert (project.labels, [row.analyst for row in rows], [row.note for row in rows]) == history[now]
            assert (project.can_undo, project.can_redo) == (now > 0, now < len(history) - 1)
    finally:
        project.close()


def test_confirm_keeps_what_each_row_shows(project):
    project.set_labels([1], "neutral")
    assert project.confirm([1, 2, 3]).ids.tolist() == [2]
    assert [row.analyst for row in project.rows([1, 2, 3])] == ["neutral", "negative", None]


@pytest.mark.parametrize("row", [0, 6, -1])
def test_a_row_that_is_not_there_never_reaches_the_log(project, row):
    with pytest.raises(IndexError):
        project.set_labels([row], "positive")
    assert project.edit_count == 0


def test_labelling_and_querying_while_rows_arrive(project):
    def import_rows():
        for _ in range(60):
            project.append_rows([["配送", "1", "", "7", "mug"]] * 50, ["negative"] * 50)

    importing = threading.Thread(target=import_rows)
    importing.start()
    labelled = set()
    while importing.is_alive():
        labelled.add(row := int(project.query(Query(search="配送", sort=Sort(3)))[-1]))
        labelled.add(last := project.row_count)
        project.set_labels([row, last], "neutral")
        project.counts()
    importing.join()
    project.close()
    with Project.open(project.path) as again:
        ids, labels = again.analyst_labels()
        assert {row for row, label in zip(ids.tolist(), labels, strict=True) if label == "neutral"} == labelled
        assert again.row_count == 3005 and len(set(ids.tolist()) - {1, 2, 3, 4, 5}) == 3000


def test_giving_a_merged_label_again_is_no_step(project):
    project.set_labels([1], "negative")
    project.merge_labels("neutral", "negative")
    assert not len(project.set_labels([1], "negative").ids)
    assert project.undo().kind == "rename"
