import csv
from pathlib import Path

import openpyxl
import pytest

from sentdesk.jobs import disagreements as settling
from sentdesk.jobs.export import export
from sentdesk.jobs.importing import import_table
from sentdesk.jobs.merging import as_project_reads, merge
from sentdesk.jobs.progress import finish
from sentdesk.messages import UserError
from sentdesk.project import Query, View
from sentdesk.tables import guess_table
from tests.jobs.test_export import predict

FILES = Path(__file__).parents[1] / "files"
SAID = [
    f"{word}ので、次も同じ店で買うかどうか考えています。" for word in "安い 高い 早い 遅い 軽い 重い 甘い 辛い".split()
]


@pytest.fixture
def write(tmp_path):
    def write_file(*rows):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return path

    return write_file


@pytest.fixture
def start(request):
    def open_file(path):
        project = finish(import_table(guess_table(path)))
        request.addfinalizer(project.close)
        return predict(project)

    return open_file


def add(project, path):
    return finish(merge(project, as_project_reads(project, guess_table(path))))


def tally(merged):
    return merged.added, merged.unchanged, merged.edited, merged.updated


def test_next_weeks_download(start):
    project = start(FILES / "shop_cp932.csv")
    project.set_labels([4, 5], "positive")
    before = project.texts([5])[0]
    merged = add(project, FILES / "shop_next_week_cp932.csv")
    assert (tally(merged), merged.by_key, project.row_count) == ((2, 2, 1, 0), True, 8)
    assert project.analyst_labels()[0].tolist() == [4, 5]
    assert project.unclassified().tolist() == [5, 7, 8]
    assert project.query(Query(View.SECOND_LOOK)).tolist() == [5]
    assert (project.earlier_text(5), project.stars([5])[0]) == (before, 1)
    project.confirm([5])
    assert not project.row(5).second_look
    project.undo()
    assert project.row(5).second_look
    assert tally(add(project, FILES / "shop_next_week_cp932.csv")) == (0, 5, 0, 0)


def test_by_content_when_rows_are_renumbered_and_counts_move(start, write):
    header = ["No", "商品", "感想", "参考になった"]
    project = start(
        write(header, [1, "傘", SAID[0], 0], [2, "傘", SAID[1], 1], [3, "傘", "良い", 0], [4, "靴", SAID[2], 2])
    )
    rows = [["靴", "良い", 0], ["靴", SAID[2], 5], ["傘", "良い", 1], ["傘", SAID[1], 3], ["傘", "良い", 0]]
    later = write(header, *([number, *row] for number, row in enumerate(rows, 1)))
    assert tally(add(project, later)) == (2, 0, 0, 3)
    assert [row[1:3] for row in project.cells([5, 6])] == [["靴", "良い"], ["傘", "良い"]]


def test_the_same_short_words_on_another_day_are_another_review(start, write):
    project = start(write(["日付", "感想"], ["2026/7/1", "良い"], ["2026/7/1", SAID[0]]))
    assert tally(add(project, write(["日付", "感想"], ["2026-07-01", SAID[0]], ["2026-07-08", "良い"]))) == (1, 0, 0, 1)


def test_an_edit_is_found_where_other_columns_tell_rows_apart(start, write):
    rows = [[number + 1, said] for number, said in enumerate(SAID)]
    project = start(write(["ID", "感想"], *rows[:5]))
    assert tally(add(project, write(["ID", "感想"], *rows[:4], [5, "やはり最悪でした。"], *rows[5:]))) == (3, 4, 1, 0)


def test_numbers_that_start_again_never_replace_a_review(start, write):
    project = start(write(["ID", "感想"], *enumerate(SAID[:4], 101)))
    assert project.roles.key == 0
    merged = add(project, write(["ID", "感想"], *enumerate(SAID[4:], 101)))
    assert (tally(merged), merged.by_key, project.texts()) == ((4, 0, 0, 0), False, SAID)


def test_columns_in_another_order_and_a_new_one(start, write):
    project = start(write(["review_id", "text", "stars"], ["a1", SAID[0], 5], ["a2", SAID[1], 4]))
    add(project, write(["Text", "shop", "Review ID"], [SAID[1], "east", "a2"], [SAID[2], "west", "a3"]))
    assert project.columns == ["review_id", "text", "stars", "shop"]
    assert project.cells() == [["a1", SAID[0], "5", ""], ["a2", SAID[1], "4", "east"], ["a3", SAID[2], "", "west"]]


def test_a_label_that_was_corrected_is_not_disputed_by_the_same_old_column(start, write):
    rows = [["text", "label"], [SAID[0], "pos"], [SAID[1], "neg"]]
    project = start(write(*rows))
    project.set_labels([1], "negative")
    add(project, write(*rows, [SAID[2], "POS"]))
    assert project.analyst_labels()[1] == ["negative", "negative", "positive"]
    assert not settling.disagreements(project)


def test_an_unknown_label_changes_nothing(start, write):
    project = start(write(["text", "label"], [SAID[0], "pos"]))
    with pytest.raises(UserError, match="maybe"):
        add(project, write(["text", "label"], [SAID[1], "neg"], [SAID[2], "maybe"]))
    assert (project.row_count, len(project.sources)) == (1, 1)


def test_a_colleagues_export(start, write, tmp_path):
    rows = [[f"00{number}", f"2026/7/{number + 1}", said] for number, said in enumerate([*SAID[:5], "良い", "良い"])]
    project = start(write(["code", "date", "text"], *rows))
    project.set_labels([1, 2], "positive")
    project.set_labels([3, 4], "negative")
    finish(export(project, tmp_path / "out.xlsx"))
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    header, *sent = ([*row] for row in book.active.values)
    sent[1][3] = sent[6][3] = "ネガ"
    for row in sent:  # what Excel does to a CSV file
        row[0], row[1] = int(row[0]), row[1].replace("/", "-")
    merged = add(project, write(header, *reversed(sent)))

    assert (tally(merged), project.cells()) == ((0, 7, 0, 0), rows)
    assert merged.agreement == (1, 4, 1, 0.5)
    assert [row.analyst for row in project.rows([2, 5, 6, 7])] == ["positive", None, None, "negative"]
    (open_one,) = settling.disagreements(project)
    assert open_one[:3] == (2, "positive", "negative")
    settling.take_theirs(project, [open_one])
    assert (project.row(2).analyst, settling.disagreements(project)) == ("negative", [])
    project.undo()
    settling.keep_mine(project, settling.disagreements(project))
    assert (project.row(2).analyst, settling.disagreements(project)) == ("positive", [])


def test_kappa():
    first, second = "a" * 25 + "b" * 25, "a" * 20 + "b" * 5 + "a" * 10 + "b" * 15
    assert settling.cohens_kappa(first, second) == pytest.approx(0.4)
    assert settling.cohens_kappa("aa", "aa") is None
