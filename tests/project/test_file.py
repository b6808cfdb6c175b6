import datetime
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sentdesk.cells import Roles
from sentdesk.messages import UserError
from sentdesk.project import DamagedProjectError, Project, Query, View, backups, database, library

STORED = Path(__file__).parents[1] / "files" / "format-1.sentdesk"


def execute(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def spoil(path, table):
    ((page,),) = execute(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    ((size,),) = execute(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def test_a_format_1_project_opens(tmp_path):
    with Project.open(Path(shutil.copy(STORED, tmp_path))) as project:
        assert project.cells([1])[0][:4] == [1, datetime.datetime(2026, 7, 1, 12, 30), "00042", 5]
        assert project.labels == ["positive", "neutral", "complaint"]
        assert [row.analyst for row in project.rows([1, 2, 3])] == ["positive", "complaint", None]
        assert (project.row(4).predicted, project.note(2)) == ("complaint", "返信する")
        assert project.query(Query(search="ガッカリ")).tolist() == [4]
        assert project.query(Query(View.SECOND_LOOK)).tolist() == project.unclassified().tolist() == [6]
        assert (project.dictionary(), len(project.spot_check())) == ({"髙島": "nothing"}, 3)
        assert project.version_files(project.active_version.id) == {"card.json": b"{}"}
        assert project.redo().ids.tolist() == [3]


def test_older_formats_are_migrated_and_newer_ones_refused(project, monkeypatch):
    project.close()
    with monkeypatch.context() as later:
        later.setattr(database, "FORMAT_VERSION", 2)
        later.setitem(database.MIGRATIONS, 1, lambda connection: database.write_setting(connection, "new", 1))
        with Project.open(project.path) as migrated:
            assert migrated.setting("new") == 1
    before = project.path.read_bytes()
    with pytest.raises(UserError, match=r"shop\.sentdesk was made by a newer"):
        Project.open(project.path)
    assert project.path.read_bytes() == before


def test_cells_keep_their_types(tmp_path):
    row = [
        "a\x00]",
        0.1 + 0.2,
        2**53,
        True,
        datetime.date(2026, 7, 1),
        datetime.time(9, 5),
        datetime.timedelta(hours=30),
    ]
    with Project.create(tmp_path / "p.sentdesk", list("abcdefg"), Roles((0,))) as project:
        project.append_rows([row])
        assert repr(project.cells()) == repr([row]) == repr([[project.column(at)[0] for at in range(7)]])


def test_a_second_window_is_refused(project):
    with pytest.raises(UserError, match="open in another window"):
        Project.open(project.path)
    with pytest.raises(UserError, match="open in another window"):
        library.delete_project(project.path)


@pytest.mark.parametrize("content", [b"", b"id,text\n1,good\n" * 20])
def test_another_kind_of_file_is_refused_and_left_alone(tmp_path, content):
    (tmp_path / "p.sentdesk").write_bytes(content)
    with pytest.raises(DamagedProjectError):
        Project.open(tmp_path / "p.sentdesk")
    assert (tmp_path / "p.sentdesk").read_bytes() == content


def test_a_label_that_could_not_be_saved_is_not_shown(project):
    with project.database.transaction() as connection:
        connection.execute("PRAGMA max_page_count = 1")  # as small as it now is
    with pytest.raises(UserError, match="disk is full"):
        project.set_note(1, "long " * 20_000)
    assert (project.note(1), project.can_undo) == ("", False)
    project.set_labels([1], "neutral")
    assert project.undo().ids.tolist() == [1]


def test_a_copy_is_whole_and_apart(project, tmp_path):
    project.set_labels([1], "neutral")
    backups.save_copy(project, tmp_path / "写し.sentdesk")
    project.set_labels([1], "negative")
    with Project.open(tmp_path / "写し.sentdesk") as copy:
        assert copy.row(1).analyst == "neutral"
        with pytest.raises(UserError, match="another window"):
            backups.save_copy(project, copy.path)


def test_backups_rotate_and_skip_what_has_not_changed(project):
    for note in "abcde":
        project.set_note(1, note)
        backups.back_up(project)
        backups.back_up(project)
    assert [path.name[:8] for path in backups.backups(project.path)] == ["00000005", "00000004", "00000003"]


def test_restoring_recovers_labels_given_since_the_backup(project):
    for row in (1, 2):
        project.set_labels([row], "neutral")
        backups.back_up(project)
    project.set_labels([4], "price")
    project.close()
    spoil(project.path, "predictions")
    spoil(backups.backups(project.path)[0], "rows")
    with pytest.raises(DamagedProjectError):
        Project.open(project.path)
    with backups.restore(project.path) as restored:
        assert restored.analyst_labels()[1] == ["neutral", "neutral", "price"]
    assert list(project.path.parent.glob("*.damaged-*"))


def test_damage_that_opening_does_not_meet_is_found(project):
    project.close()
    spoil(project.path, "search")
    with Project.open(project.path) as opened, pytest.raises(DamagedProjectError):
        backups.check(opened)


def test_recent_projects_and_deleting(home):
    for name in ("a:b", "a:b", "nul"):
        with Project.create(library.new_project_path(name), ["text"], Roles((0,))) as project:
            project.append_rows([["good"]], ["positive"])
            library.note_recent(project)
            backups.back_up(project)
    assert [recent[1:4] for recent in library.recent_projects()] == [("_", 1, 1), ("a_b (2)", 1, 1), ("a_b", 1, 1)]
    library.delete_project(project.path)
    assert not list(home.rglob("_*")) and not backups.backups(project.path)
    (home / "recent.json").write_text("[{")
    assert len(library.recent_projects()) == 2
