import subprocess
import sys

import openpyxl
import pytest

from sentdesk.cli import main
from sentdesk.paths import resource
from tests.insights.shop import project_of, shop_frame

REVIEWS = """product,date,text
傘,{},三日で壊れました。最悪です。
傘,{},返品します。残念です。
鞄,{},とても気に入りました！
"""


@pytest.fixture
def report(tmp_path, capsys):
    """Runs the command on three reviews, and gives its status and what it said."""

    def run(*words, dates=("2026/7/6", "R8.7.6", "2026年7月7日"), output="out.xlsx"):
        (tmp_path / "reviews.csv").write_text(REVIEWS.format(*dates), encoding="cp932")
        status = main(["report", str(tmp_path / "reviews.csv"), "-o", str(tmp_path / output), *words])
        return status, capsys.readouterr().err

    return run


def rows(path, sheet):
    return {row[0]: row[1:] for row in openpyxl.load_workbook(path)[sheet].values}


def test_a_file_is_classified_and_reported(report, tmp_path, home):
    assert report("--group-by", "product", "--date-column", "date")[0] == 0
    out = tmp_path / "out.xlsx"
    assert (rows(out, "Summary")["File"][0], rows(out, "Summary")["Model"][0]) == (
        "reviews.csv",
        "ja-sentiment, version 1",
    )
    assert (rows(out, "Groups")["傘"][:2], rows(out, "Groups")["鞄"][:2]) == ((2, 2), (1, 0))
    assert rows(out, "Trend")["2026-07-06"][:2] == (2, 2)
    assert not list(home.rglob("*.sentdesk"))


def test_day_and_month_are_not_guessed(report, tmp_path):
    dates = ("03/04/2026", "03/05/2026", "03/06/2026")
    status, said = report("--date-column", "date", dates=dates)
    assert status == 2
    assert said.endswith("In date, day and month cannot be told apart. Add --date-order dmy or mdy.\n")
    status, said = report(dates=(*dates[:2], "2026-03-06"))
    assert status == 0
    assert "2 rows where day and month cannot be told apart" in said
    assert "--date-order dmy or mdy" in said
    report("--date-order", "mdy", "--period", "month", dates=dates)
    assert rows(tmp_path / "out.xlsx", "Trend")["2026-03"][0] == 3


@pytest.mark.parametrize(
    ("words", "output", "cause"),
    [
        (["--group-by", "shop"], "out.html", "has no column shop"),
        (["--date-column", "product"], "out.html", "holds no date"),
        (["--focus", "angry"], "out.html", "no label angry"),
        ([], "out.pdf", ".xlsx or an .html"),
    ],
)
def test_bad_input_gets_one_line_and_no_file(report, tmp_path, words, output, cause):
    status, said = report(*words, output=output)
    assert status == 2
    assert cause in said.splitlines()[-1]
    assert [path.name for path in tmp_path.iterdir()] == ["reviews.csv"]


def test_a_project_is_reported_with_its_corrections(tmp_path, capsys):
    with project_of(tmp_path, shop_frame(40)) as project:
        project.set_labels(project.all_ids(), "neutral")
    words = ["report", str(project.path), "-o", str(tmp_path / "out.xlsx")]
    assert main(words) == 0
    assert rows(tmp_path / "out.xlsx", "Summary")["Neutral"][0] == 40
    assert main([*words, "--model", "ta-offensive"]) == 2
    assert "A project has its own --model" in capsys.readouterr().err


def test_the_samples_story_is_told_in_japanese_with_no_screen(tmp_path, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "none")
    words = ["report", str(resource("samples", "shop-reviews.csv")), "-o", str(tmp_path / "a.html"), "--language", "ja"]
    command = [sys.executable, "-c", "import sys, sentdesk.cli; sys.exit(sentdesk.cli.main())", *words]
    subprocess.run(command, check=True, capture_output=True)
    changes = (tmp_path / "a.html").read_text(encoding="utf-8").split('id="changes"')[1].split("</section>")[0]
    assert all(word in changes for word in ("変化したこと", "ガラス保存容器", "梱包"))
