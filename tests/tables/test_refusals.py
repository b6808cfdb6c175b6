import random
import zipfile
from pathlib import Path

import pytest

from sentdesk.messages import UserError
from sentdesk.tables import limits, open_table

FILES = Path(__file__).parents[1] / "files"
BAD = {
    "empty": (b"", "is empty"),
    "blank": (b"\r\n,,\r\n  \r\n", "is empty"),
    "header": (b"id,review\r\n", "no rows"),
    "noise": (random.Random(0).randbytes(5000), "not a spreadsheet"),
    "picture": (b"\x89PNG\r\n\x1a\n" + bytes(200), "not a spreadsheet"),
    "not UTF-16": (b"id,review\n1,bad\x00\n2,ok\x1b[0m\n", "not a spreadsheet"),
    "pdf": (b"%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n", "not a spreadsheet"),
    "page": (b"<html><table><tr><td>good</td></tr></table></html>", "not a spreadsheet"),
    "json": (b'[{"text": "good"}]', "not a spreadsheet"),
    "cut workbook": ((FILES / "survey.xlsx").read_bytes()[:3000], "damaged"),
    "cut old workbook": ((FILES / "survey.xls").read_bytes()[:3000], "damaged"),
    "wide": (b",".join([b"text"] * 1001) + b"\n" + b",".join([b"1"] * 1001), "more than 1,000 columns"),
    "long cell": (b"id,text\n1,ok\n2," + b"a" * (limits.MAX_CELL + 1), "Line 3 .* more than 200,000 characters"),
    "long quoted cell": (b'id,text\n1,"' + b"some words\n" * 20_000 + b'"\n', "Line 2 .* more than 200,000"),
}


@pytest.mark.parametrize("case", BAD)
def test_bad_files_get_one_line(tmp_path, case):
    content, words = BAD[case]
    (tmp_path / "file.csv").write_bytes(content)
    with pytest.raises(UserError, match=words) as refusal:
        open_table(tmp_path / "file.csv")
    assert "file.csv" in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_missing_file_folder_and_archive(tmp_path):
    with zipfile.ZipFile(tmp_path / "files.zip", "w") as archive:
        archive.writestr("reviews.csv", "text\ngood\n")
    for path, words in (
        (tmp_path / "none.csv", "no file"),
        (tmp_path, "is a folder"),
        (tmp_path / "files.zip", "unpack"),
    ):
        with pytest.raises(UserError, match=words):
            open_table(path)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"text_columns": ["body"]}, "no column body. Its columns are: id, 口コミ"),
        ({"encoding": "utf-8"}, "Line 1 of eucjp.csv is not utf-8"),
        ({"encoding": "klingon"}, "no encoding klingon"),
        ({"sheet": "1"}, "has no sheets"),
        ({"text_columns": ["id"], "label_column": "ID"}, "both the text and the label"),
    ],
)
def test_bad_options(options, words):
    with pytest.raises(UserError, match=words):
        open_table(FILES / "eucjp.csv", **options)


def test_the_row_limit_counts_rows_not_lines(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 1500)
    path = tmp_path / "file.csv"
    path.write_text("id,text\n" + '1,"two\nlines"\n' * 1500)
    assert len(list(open_table(path).rows())) == 1500
    path.write_text("id,text\n" + "1,good\n" * 1501)
    with pytest.raises(UserError, match="limit of 1,500 rows"):
        open_table(path)


def test_the_limits_themselves_are_allowed(tmp_path):
    row = ["a" * limits.MAX_CELL, *["1"] * 999]
    (tmp_path / "file.csv").write_text(",".join(["text", *(f"c{n}" for n in range(999))]) + "\n" + ",".join(row))
    assert list(open_table(tmp_path / "file.csv").rows()) == [row]
