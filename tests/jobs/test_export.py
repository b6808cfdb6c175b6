import csv
import datetime
import errno
import os
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sentdesk.jobs.classify import use_model
from sentdesk.jobs.export import export
from sentdesk.jobs.importing import import_table
from sentdesk.jobs.progress import finish
from sentdesk.messages import UserError
from sentdesk.predictions import Predictions
from sentdesk.tables import guess_table, open_table, xlsx

FILES = Path(__file__).parents[1] / "files"
OURS = ["label", "source", "predicted", "confidence", "p_positive", "p_negative", "model"]
CELLS = st.one_of(
    st.text(st.characters(codec="utf-8"), max_size=12),
    st.text("=+-@'\"\t\r\n ,;15.e_x0<r>/", max_size=8),
    st.sampled_from(["007", "NA", "_x000D_", "<r>a</r>", "<r>_x0041_\x01</r>", "'=1", "'-5", "1E5", "{=A1}"]),
)


@pytest.fixture
def opened(request):
    def open_file(path):
        project = finish(import_table(guess_table(FILES / path)))
        request.addfinalizer(project.close)
        return project

    return open_file


def predict(project):
    version = project.add_version("test", ["positive", "negative"])
    project.activate(version.id)
    ids = project.unclassified()
    guesses = Predictions(np.tile(np.float32([0.8, 0.2]), (len(ids), 1)), np.zeros(len(ids), np.uint8))
    project.store_predictions(version.id, ids, guesses)
    return project


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@settings(max_examples=40)
@given(rows=st.lists(st.tuples(CELLS, CELLS, CELLS), min_size=1, max_size=8))
@example(rows=[("'=1", "\ufeffa\n\ufeffb", "a\n\x1a"), ("<r>a</r>", "_x000D_", "_x0041_")])
def test_import_then_export_keeps_every_cell(tmp_path_factory, suffix, rows):
    folder = tmp_path_factory.mktemp("round")
    cells = [[f"row {number}", *row] for number, row in enumerate(rows)]
    with (folder / "in.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([["id", "review", "code", "code"], *cells])
    with finish(import_table(open_table(folder / "in.csv"), folder / "p.sentdesk")) as project:
        assert project.cells() == cells
        finish(export(project, folder / f"out{suffix}"))
    table = open_table(folder / f"out{suffix}")
    assert table.columns == ["id", "review", "code", "code"]
    assert next(table.batches()).cells == cells


def test_csv(opened, tmp_path):
    project = predict(opened("keep_values.csv"))
    project.set_labels([2], "negative")
    finish(export(project, tmp_path / "out.csv"))
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    header, *rows = read_csv(tmp_path / "out.csv")
    source_header, *source = read_csv(FILES / "keep_values.csv")
    assert header == source_header + [f"sentdesk_{name}" for name in OURS]
    guarded = {"+81-3-0000-0000", "=1+1", "@home", source[-1][-1]}
    assert [row[:5] for row in rows] == [["'" * (cell in guarded) + cell for cell in row] for row in source]
    assert rows[0][5:] == ["positive", "model", "positive", "0.8", "0.8", "0.2", "test"]
    assert rows[1][5:8] == ["negative", "analyst", "positive"]


def test_a_filter_is_written_in_the_sources_order_with_notes(opened, tmp_path):
    project = predict(opened("app_store_utf16.csv"))
    project.set_note(3, "=call back")
    finish(export(project, tmp_path / "out.csv", [3, 2]))
    _, without_text, noted = read_csv(tmp_path / "out.csv")
    assert without_text[-8:] == [""] * 8
    assert noted[-1] == "'=call back"
    again = opened(tmp_path / "out.csv")
    assert (again.columns, again.notes(), again.analyst_labels()[1]) == (project.columns, {2: "=call back"}, [])


def test_xlsx_keeps_types_and_is_ready_to_filter(opened, tmp_path):
    finish(export(predict(opened("survey.xlsx")), tmp_path / "out.xlsx"))
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    values = [cell.value for cell in sheet[2]]
    assert values[:4] == [1, datetime.datetime(2026, 7, 1, 12, 30), "00042", 5]
    assert values[5:] == ["positive", "model", "positive", 0.8, 0.8, 0.2, "test"]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", "A1:L7")
    assert [(str(rules.sqref), len(rules.rules)) for rules in sheet.conditional_formatting] == [("F2:F7", 2)]


def test_xlsx_text_is_never_a_formula_or_a_number(opened, tmp_path):
    finish(export(opened("keep_values.csv"), tmp_path / "out.xlsx"))
    rows = list(openpyxl.load_workbook(tmp_path / "out.xlsx").active.iter_rows(max_col=5))
    assert [[cell.value or "" for cell in row] for row in rows] == read_csv(FILES / "keep_values.csv")
    assert {cell.data_type for row in rows for cell in row if cell.value} == {"s"}


def test_what_excel_cannot_hold_is_kept_and_told(opened, tmp_path, monkeypatch):
    monkeypatch.setattr(xlsx, "SHEET_ROWS", 3)
    project = opened("hard_characters.csv")
    told = " ".join(map(str, finish(export(project, tmp_path / "out.xlsx")).notices))
    assert all(words in told for words in ("on 2 sheets", "32,767", "control characters"))
    first, second, rest = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert (first.max_row, second.max_row, second["A1"].value) == (4, 3, "id")
    assert second["B3"].value + rest["C2"].value == project.texts([5])[0]
    assert rest["B2"].value == "B3"


def test_dictionary_words_are_coloured_and_waiting_rows_classified(opened, tmp_path, workers):
    project = opened("hard_characters.csv")
    use_model(project, "ja-sentiment")
    finish(export(project, tmp_path / "out.xlsx", [1, 2, 3], workers, colour_words=True))
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx", rich_text=True).active
    assert any("美味し" in run.text for run in sheet["B2"].value if not isinstance(run, str) and run.font.b)
    assert sheet["C2"].value == "positive"
    assert [row[1] for row in open_table(tmp_path / "out.xlsx").rows()] == project.texts([1, 2, 3])


def test_the_source_is_never_overwritten(opened, tmp_path):
    source = tmp_path / "in.csv"
    source.write_bytes((FILES / "eucjp.csv").read_bytes())
    with pytest.raises(UserError, match="never changed"):
        finish(export(opened(source), tmp_path / ".." / tmp_path.name / "in.csv"))
    assert source.read_bytes() == (FILES / "eucjp.csv").read_bytes()


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
@pytest.mark.parametrize(
    ("call", "code", "words"), [("fsync", errno.ENOSPC, "disk is full"), ("replace", errno.EACCES, "another program")]
)
def test_a_failure_leaves_the_old_file_and_nothing_else(opened, tmp_path, monkeypatch, name, call, code, words):
    def fail(*arguments):
        raise OSError(code, os.strerror(code))

    project = opened("eucjp.csv")
    (tmp_path / name).write_text("old")
    monkeypatch.setattr(Path if call == "replace" else os, call, fail)
    with pytest.raises(UserError, match=words):
        finish(export(project, tmp_path / name))
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "old")]


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_a_write_that_runs_out_of_room(opened, tmp_path, name):
    resource = pytest.importorskip("resource")
    project, before = opened("hard_characters.csv"), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, before[1]))
    try:
        with pytest.raises(UserError, match="disk is full"):
            finish(export(project, tmp_path / name))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_cancelling_leaves_nothing(opened, tmp_path, name):
    job = export(opened("eucjp.csv"), tmp_path / name)
    next(job), next(job)
    job.close()
    assert not list(tmp_path.iterdir())
