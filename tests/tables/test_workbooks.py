import datetime
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

from sentdesk.messages import UserError
from sentdesk.tables import guess_table, limits, open_table

FILES = Path(__file__).parents[1] / "files"
REVIEWS = [["id", "感想"], [1, "すぐに届いて助かりました。"], [2, "色が写真と違い、がっかりです。"], [3, "最悪"]]


@pytest.fixture(autouse=True, params=["whole", "streamed"])
def either_reader(request, monkeypatch):
    if request.param == "streamed":
        monkeypatch.setattr("sentdesk.tables.workbook.STREAMED_FROM", 0)


def workbook(path, hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if name in hidden:
            sheet.sheet_state = "hidden"
    book.save(path)
    return path


def rewrite(path, old, new):
    with zipfile.ZipFile(path) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    assert any(old.encode() in part for part in parts.values())
    with zipfile.ZipFile(path, "w") as package:
        for name, part in parts.items():
            package.writestr(name, part.replace(old.encode(), new.encode()))


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_types_are_kept(suffix):
    table = open_table(FILES / f"survey.{suffix}")
    first = next(table.rows())
    assert first[:4] == [1, datetime.datetime(2026, 7, 1, 12, 30), "00042", 5]
    assert type(first[0]) is int
    assert (table.source.sheet, table.header_line) == ("回答", 3)


def test_the_sheet_with_reviews_is_found(tmp_path):
    path = workbook(
        tmp_path / "book.xlsx",
        hidden=["old"],
        empty=[],
        readme=[["このファイルの使い方"], ["各シートの内容は毎週更新されます。"], ["編集しないでください。"]],
        master=[["商品コード", "商品名", "価格"], *([f"A{n}", f"マグカップ 白 {n}ml", n] for n in range(300))],
        old=REVIEWS + REVIEWS[1:] * 20,
        july=REVIEWS,
        august=REVIEWS + REVIEWS[1:2],
    )
    table = open_table(path)
    assert table.source.sheet == "july"
    assert "august" in str(table.notices[0])
    assert open_table(path, sheet="AUGUST").source.sheet == "august"
    with pytest.raises(UserError, match=r"no sheet june.*july"):
        open_table(path, sheet="june")


def test_furigana_is_left_out(tmp_path):
    path = workbook(tmp_path / "book.xlsx", one=REVIEWS)
    rewrite(path, "<t>最悪</t>", '<t>最悪</t><rPh sb="0" eb="2"><t>サイアク</t></rPh><phoneticPr fontId="1"/>')
    assert list(open_table(path).rows())[-1] == [3, "最悪"]


def test_shared_strings_with_runs_furigana_and_escapes(tmp_path):
    path = tmp_path / "book.xlsx"
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["感想", "最悪", "改行\r\n_x0041_です。"])
        sheet.write_rich_string(3, 0, "とても", book.add_format({"bold": True}), "良い", "です。")
    rewrite(path, "<t>最悪</t>", '<t>最悪</t><rPh sb="0" eb="2"><t>サイアク</t></rPh>')
    assert open_table(path).sample_texts() == ["最悪", "改行\r\n_x0041_です。", "とても良いです。"]


def test_errors_and_uncalculated_formulas(tmp_path):
    table = open_table(workbook(tmp_path / "book.xlsx", one=[*REVIEWS, ["#N/A", "普通"], ["=1+1", "良い"]]))
    assert list(table.rows())[-2:] == [["#N/A", "普通"], ["", "良い"]]
    assert "never calculated" in str(table.notices[0])


def test_a_table_far_from_the_corner_keeps_its_row_numbers(tmp_path):
    table = guess_table(workbook(tmp_path / "book.xlsx", one=[[], [], [], *([None, None, *row] for row in REVIEWS)]))
    assert (table.header_line, table.columns, len(list(table.rows()))) == (4, ["id", "感想"], 3)


def test_content_decides_the_kind_of_file(tmp_path):
    assert open_table(workbook(tmp_path / "book.csv", one=REVIEWS)).columns == ["id", "感想"]
    (tmp_path / "text.xls").write_bytes((FILES / "excel_unicode.txt").read_bytes())
    assert open_table(tmp_path / "text.xls").columns == ["番号", "感想"]


def test_a_stray_cell_far_away_is_refused_before_it_fills_memory(tmp_path):
    path = workbook(tmp_path / "book.xlsx", one=REVIEWS)
    rewrite(path, 'ref="A1:B4"', 'ref="A1:XFD1048576"')
    assert len(list(open_table(path).rows())) == 3  # only formatted that far
    book = openpyxl.load_workbook(path)
    book.active["XFD1048576"] = "x"
    book.save(path)
    with pytest.raises(UserError, match="stray cells"):
        open_table(path)


def test_unpacked_size_is_limited(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED", 1000)
    with pytest.raises(UserError, match="unpacks to more than"):
        open_table(FILES / "survey.xlsx")
