import re
from html.parser import HTMLParser
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import openpyxl
import pandas as pd
import pytest

from sentdesk.insights.analysis import Choices
from sentdesk.insights.kept import set_topics
from sentdesk.insights.keywords import Topic
from sentdesk.jobs.progress import finish
from sentdesk.jobs.report import write_report
from sentdesk.messages import UserError
from tests.insights.shop import CHOICES, project_of, shop_frame

MARKUP = ["=1+1", "<script>alert(1)</script>", '"><img src=x>', "<r><t>x</t></r>", "{{ 7*7 }}", "http://example.com/"]


class Page(HTMLParser):
    """A page's tags, its text, and the cells of each section's table rows."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text, self.rows = set(), set(), "", {}
        self._section, self._in_cell = [], False
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}
        if tag == "section":
            self._section = self.rows[dict(attributes)["id"]] = []
        elif tag == "tr":
            self._section.append([])
        elif tag in ("td", "th"):
            self._section[-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag):
        self._in_cell &= tag not in ("td", "th")

    def handle_data(self, data):
        self.text += data
        if self._in_cell:
            self._section[-1][-1] += data.strip()


def save(project, workers, name, choices=CHOICES, **options):
    target = project.path.parent / name
    finish(write_report(project, workers, target, choices, **options))
    return target


def sheet_rows(path, name):
    return {row[0]: row[1:] for row in openpyxl.load_workbook(path)[name].values if row[0]}


def test_the_workbook_agrees_with_pandas_and_has_native_charts(project, frame, workers):
    path = save(project, workers, "report.xlsx")
    months, stars = frame["day"].dt.strftime("%Y-%m"), "★ " + frame["stars"].astype(str)
    for sheet, groups in (("Groups", frame["product"]), ("Trend", months), ("Stars", stars)):
        rows = sheet_rows(path, sheet)
        for name, counts in pd.crosstab(groups, frame["code"]).iterrows():
            assert rows[name][:5] == pytest.approx((counts.sum(), *counts[::-1], counts[2] / counts.sum()))
            assert rows[name][5] <= rows[name][4] <= rows[name][6]
    bad = frame["code"] == 2
    assert sheet_rows(path, "Summary")["Negative"][:2] == pytest.approx((bad.sum(), bad.mean()))
    june = bad[(frame["product"] == "ケトル") & (months == "2026-06")]
    assert sheet_rows(path, "What changed")["ケトル"][4:7] == pytest.approx((june.sum(), len(june), june.mean()))
    with ZipFile(path) as parts:
        assert sum(bool(re.fullmatch(r"xl/charts/chart\d+\.xml", name)) for name in parts.namelist()) == 5
        assert not [name for name in parts.namelist() if "media" in name]


def test_the_page_agrees_with_pandas_and_stands_alone(project, frame, workers):
    page = Page(save(project, workers, "report.html"))
    bad = frame["code"] == 2
    groups, trend = ({row[0]: row[1:] for row in page.rows[section]} for section in ("groups", "trend"))
    for name, rows in bad.groupby(frame["product"]):
        assert groups[name][:4] == [str(len(rows)), "", str(rows.sum()), f"{rows.mean():.1%}"]
    for name, rows in bad.groupby(frame["day"].dt.strftime("%Y-%m")):
        assert trend[name][:3] == [str(len(rows)), str(rows.sum()), f"{rows.mean():.1%}"]
    assert page.rows["changes"][1][0].startswith("ケトル")
    assert "まだ届きません。" in page.text
    assert "svg" in page.tags
    assert not page.attributes & {"src", "href"}


def test_both_reports_say_what_they_were_made_from(project, frame, workers):
    project.set_setting("sources", [{"path": "downloads/june.csv"}])
    drawn = project.extend_spot_check(50)
    project.confirm(drawn)
    project.set_labels([row for row in drawn if frame.loc[row, "code"] == 0][:5], "negative")
    options = {"ids": np.arange(1, 601), "filter_title": "The first half"}
    summary = {name: row[0] for name, row in sheet_rows(save(project, workers, "a.xlsx", **options), "Summary").items()}
    page = Page(save(project, workers, "a.html", **options))
    for name, value in {
        "File": "june.csv",
        "Filter": "The first half",
        "Model": "ja-sentiment, version 1",
        "Checked by the analyst": f"{(drawn <= 600).sum()} of 600 rows",
        "Spot check": "A random sample of 50 rows from the whole file. "
        "The model is right on 90.0% (95% interval 78.6–95.7%).",
    }.items():
        assert summary[name] == value
        assert name + value in page.text
    assert summary["Estimated true shares"] in page.text


def test_whatever_users_typed_stays_text(tmp_path, workers):
    frame = shop_frame(120)
    frame["product"] = MARKUP * 20
    frame["text"] = ["=最悪<img src=x>\x00\x0b箱" if code else "<b>便利</b>" for code in frame["code"]]
    frame.loc[2, "product"] = "\x00\x0b\uffff&" * 20_000
    frame.loc[1, "date"] = "<script>"
    labels, columns = ["=SUM(1)", "<img src=x>", '"{x}'], ["<script>", "@date", "=A1", "text"]
    with project_of(tmp_path, frame, labels, columns, model=False) as project:
        set_topics(project, [Topic("<img src=y>", ("箱",))])
        page = Page(save(project, workers, "a.html", filter_title="</dd><script>"))
        book = openpyxl.load_workbook(save(project, workers, "a.xlsx", filter_title="=1+1"))
    with ZipFile(tmp_path / "a.xlsx") as parts:
        for name in parts.namelist():
            ElementTree.fromstring(parts.read(name))
    assert not page.tags & {"script", "img", "a", "r"}
    assert all(text in page.text for text in [*MARKUP, *labels, "=最悪<img src=x>", "<img src=y>"])
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row if cell.value is not None]
    assert {cell.data_type for cell in cells} == {"s", "n"}
    assert not any(cell.hyperlink for cell in cells)
    assert {*MARKUP, *labels, "=最悪<img src=x>\x00 箱"} <= {
        str(cell.value).replace("_x0000_", "\x00").strip() for cell in cells
    }


@pytest.mark.parametrize("name", ["a.html", "a.xlsx"])
@pytest.mark.parametrize("choices", [Choices(), Choices(0, 0)])
def test_one_row_with_no_dates_or_topics_still_makes_a_report(tmp_path, workers, name, choices):
    with project_of(tmp_path, shop_frame(1).assign(text="はい", stars="", code=0)) as project:
        path = save(project, workers, name, choices)
    text = Page(path).text if name == "a.html" else str([list(s.values) for s in openpyxl.load_workbook(path)])
    assert "Nothing stands out." in text
    assert ("1 row with an unreadable date" in text) == (choices.date_column is not None)


def test_refusals_and_a_cancel_leave_files_as_they_were(project, workers, tmp_path):
    source = tmp_path / "reviews.xlsx"
    source.write_text("theirs")
    project.set_setting("sources", [{"path": str(source)}])
    before = set(tmp_path.iterdir())
    for name, options, cause in [
        ("reviews.xlsx", {}, "never changed"),
        ("a.pdf", {}, ".xlsx or an .html"),
        ("missing/a.html", {}, "no folder"),
        ("a.html", {"ids": np.zeros(0, np.int64)}, "nothing to report"),
    ]:
        with pytest.raises(UserError, match=cause):
            save(project, workers, name, **options)
    job = write_report(project, workers, tmp_path / "a.html", CHOICES)
    next(job)
    job.close()
    assert set(tmp_path.iterdir()) == before
    assert source.read_text() == "theirs"
