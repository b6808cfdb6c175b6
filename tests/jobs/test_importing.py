import pytest

from sentdesk.jobs.importing import STEP, import_rows, import_table, is_unfinished, start_import, survey
from sentdesk.jobs.progress import finish
from sentdesk.messages import UserError
from sentdesk.project import Project
from sentdesk.tables import open_table

ROWS = 2 * STEP + 5


@pytest.fixture
def table(tmp_path):
    lines = (f"{row};{'' if row < 3 else f'{row % (2 * STEP)}回買いました。'};{row % 2}\n" for row in range(ROWS))
    (tmp_path / "in.csv").write_text("title\nid;text;y\n" + "".join(lines), encoding="cp932")
    return open_table(tmp_path / "in.csv", label_column="y", label_map={"1": "positive", "0": ""})


def interrupted(table):
    with start_import(table) as project:
        job = import_rows(project, table)
        next(job)
        job.close()
        project.set_labels([1], "negative")
    return Project.open(project.path)


def test_survey(table):
    assert finish(survey(table))[:4] == (ROWS, 3, 2, {"0": STEP + 3, "1": STEP + 2})


def test_an_import_resumes(table):
    with interrupted(table) as project:
        assert (project.row_count, is_unfinished(project)) == (STEP, True)
        finish(import_rows(project))
        assert (project.column(0), is_unfinished(project)) == (list(map(str, range(ROWS))), False)
        assert project.counts().labels == {"positive": ROWS // 2, "negative": 1}


def test_it_does_not_resume_from_a_changed_file(table):
    with interrupted(table) as project:
        table.path.write_text("id;text;y\n")
        with pytest.raises(UserError, match="Add file"):
            finish(import_rows(project))
        assert project.row(1).analyst == "negative"


def test_a_failed_import_leaves_no_project(table, home):
    with table.path.open("a") as file:
        file.write("9;good;maybe\n")
    with pytest.raises(UserError, match="maybe"):
        finish(import_table(table.with_labels(["positive"])))
    assert not list((home / "projects").iterdir())
